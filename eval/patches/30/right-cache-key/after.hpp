#pragma once

#include <cstdint>

namespace cache {

using key_t = std::uint64_t;
inline constexpr key_t basis = 14695981039346656037ull;

constexpr key_t mix(key_t state, key_t word) noexcept { return (state ^ word) * 1099511628211ull; }

template <key_t... Words>
struct words {};

// Mixes the words into the state, first to last.
constexpr key_t absorb(key_t state, words<>) noexcept { return state; }

template <key_t First, key_t... Rest>
constexpr key_t absorb(key_t state, words<First, Rest...>) noexcept {
    const key_t all[] = {First, Rest...};
    for (key_t word : all) state = mix(state, word);
    return state;
}

template <key_t... Words>
constexpr key_t make_key() noexcept { return cache::absorb(basis, words<Words...>{}); }

}  // namespace cache
