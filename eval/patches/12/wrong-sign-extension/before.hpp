#pragma once
#include <cstddef>
#include <cstdint>

namespace assets {

inline constexpr std::uint32_t basis = 2166136261u;
inline constexpr std::uint32_t prime = 16777619u;

// FNV-1a of the first N characters.

template <std::size_t N>
constexpr std::uint32_t hash_prefix(const char* text) {
    if constexpr (N == 0) {
        return basis;
    } else {
        const unsigned char c = text[N - 1];
        return (hash_prefix<N - 1>(text) ^ c) * prime;
    }
}

template <std::size_t N>
constexpr std::uint32_t id(const char (&path)[N]) { return hash_prefix<N - 1>(path); }

} // namespace assets
