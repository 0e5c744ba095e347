#pragma once
#include <cstddef>
#include <cstdint>

namespace assetid {

inline constexpr std::uint32_t basis = 2166136261u;
inline constexpr std::uint32_t prime = 16777619u;

// FNV-1a of the first N characters.
template <std::size_t N>
constexpr std::uint32_t prefix_hash(const char* text) {
    if constexpr (N == 0) {
        return basis;
    } else {
        const unsigned char byte = text[N - 1];
        return (prefix_hash<N - 1>(text) ^ byte) * prime;
    }
}

template <std::size_t N>
constexpr std::uint32_t id(const char (&path)[N]) {
    return prefix_hash<N - 1>(path);
}

} // namespace assetid
