#pragma once
#include <cstddef>
#include <cstdint>

namespace assets {

inline constexpr std::uint32_t basis = 2166136261u;
inline constexpr std::uint32_t prime = 16777619u;

// FNV-1a of the first N characters.

template <std::size_t N>
constexpr std::uint32_t hash_prefix(const char* text) {
    std::uint32_t h = basis;
    for (std::size_t i = 0; i != N; ++i)
        h = (h ^ static_cast<std::uint32_t>(text[i])) * prime;
    return h;
}

template <std::size_t N>
constexpr std::uint32_t id(const char (&path)[N]) { return hash_prefix<N - 1>(path); }

} // namespace assets
