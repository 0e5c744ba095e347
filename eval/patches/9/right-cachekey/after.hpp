#pragma once
#include <cstdint>
#include <initializer_list>

namespace cache {

constexpr std::uint32_t mix(std::uint32_t h, std::uint32_t word) noexcept {
    return (h ^ word) * 16777619u;
}

// The key of a shader variant, from its option words. Order matters.
template <std::uint32_t... Words>
constexpr std::uint32_t variant_key(std::uint32_t seed = 2166136261u) noexcept {
    for (std::uint32_t word : std::initializer_list<std::uint32_t>{Words...})
        seed = cache::mix(seed, word);
    return seed;
}

} // namespace cache
