#pragma once
#include <cstdint>

namespace wire {

inline constexpr std::uint32_t fnv_basis = 2166136261u;

constexpr std::uint32_t mix(std::uint32_t hash, unsigned char byte) noexcept {
    return (hash ^ byte) * 16777619u;
}

// FNV-1a of a message tag that is spelled out as bytes.
template <unsigned char First, unsigned char... Rest>
constexpr std::uint32_t tag_hash(std::uint32_t seed = fnv_basis) noexcept {
    const unsigned char bytes[] = {First, Rest...};
    for (unsigned char byte : bytes) {
        seed = mix(seed, byte);
    }
    return seed;
}

}  // namespace wire
