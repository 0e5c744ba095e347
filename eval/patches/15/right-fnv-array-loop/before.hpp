#pragma once
#include <cstdint>

namespace wire {

inline constexpr std::uint32_t fnv_basis = 2166136261u;

constexpr std::uint32_t fnv_step(std::uint32_t hash, std::uint8_t byte) noexcept {
    return (hash ^ byte) * 16777619u;
}

// FNV-1a of a fixed byte string, continuing from `seed`.
namespace detail {
template <std::uint8_t First, std::uint8_t... Rest>
constexpr std::uint32_t absorb(std::uint32_t hash) noexcept {
    if constexpr (sizeof...(Rest) == 0)
        return fnv_step(hash, First);
    else
        return detail::absorb<Rest...>(fnv_step(hash, First));
}
}  // namespace detail

template <std::uint8_t... Bytes>
constexpr std::uint32_t signature(std::uint32_t seed = fnv_basis) noexcept {
    if constexpr (sizeof...(Bytes) == 0)
        return seed;
    else
        return detail::absorb<Bytes...>(seed);
}

}  // namespace wire
