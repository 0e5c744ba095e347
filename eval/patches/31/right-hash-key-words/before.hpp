#pragma once

#include <cstddef>
#include <cstdint>

namespace cache {

inline constexpr std::uint64_t fnv_basis = 14695981039346656037ull;

constexpr std::uint64_t mix(std::uint64_t state, std::uint64_t word) noexcept {
    return (state ^ word) * 1099511628211ull;
}

constexpr std::uint64_t hash_words(std::uint64_t seed) { return seed; }

// Feeds each part of a key to the hash, left to right.
template <class T, class... Rest>
constexpr std::uint64_t hash_words(std::uint64_t seed, const T& first, const Rest&... rest) {
    const std::uint64_t word = static_cast<std::uint64_t>(first);
    return cache::hash_words(cache::mix(seed, word), rest...);
}

} // namespace cache
