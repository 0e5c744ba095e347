#pragma once
#include <cstdint>

namespace wire {

inline constexpr std::uint32_t fnv_basis = 2166136261u;

constexpr std::uint32_t fnv_step(std::uint32_t hash, std::uint8_t byte) noexcept {
    return (hash ^ byte) * 16777619u;
}

// FNV-1a of a fixed byte string, continuing from `seed`.
template <std::uint8_t... Bytes>
constexpr std::uint32_t signature(std::uint32_t seed = fnv_basis) noexcept {
    const std::uint8_t bytes[] = {Bytes..., 0};  // padded, for the empty string
    for (const std::uint8_t* p = bytes; p != bytes + sizeof...(Bytes); ++p)
        seed = fnv_step(seed, *p);
    return seed;
}

}  // namespace wire
