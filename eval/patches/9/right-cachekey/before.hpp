#pragma once
#include <cstdint>
#include <initializer_list>

namespace cache {

constexpr std::uint32_t mix(std::uint32_t h, std::uint32_t word) noexcept {
    return (h ^ word) * 16777619u;
}

namespace detail {
template <class = void>
constexpr std::uint32_t absorb(std::uint32_t h) noexcept {
    return h;
}

template <std::uint32_t Word, std::uint32_t... Rest>
constexpr std::uint32_t absorb(std::uint32_t h) noexcept {
    return detail::absorb<Rest...>(cache::mix(h, Word));
}
} // namespace detail

// The key of a shader variant, from its option words. Order matters.
template <std::uint32_t... Words>
constexpr std::uint32_t variant_key(std::uint32_t seed = 2166136261u) noexcept {
    return detail::absorb<Words...>(seed);
}

} // namespace cache
