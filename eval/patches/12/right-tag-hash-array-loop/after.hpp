#pragma once
#include <cstdint>

namespace wire {

inline constexpr std::uint32_t fnv_basis = 2166136261u;

constexpr std::uint32_t fnv_step(std::uint32_t h, unsigned char b) noexcept {
    return (h ^ b) * 16777619u;
}

// FNV-1a hash of a message tag that is spelled as bytes.
template <unsigned char First, unsigned char... Rest>
constexpr std::uint32_t tag_hash(std::uint32_t seed = fnv_basis) noexcept {
    const unsigned char bytes[] = {First, Rest...};
    for (unsigned char b : bytes)
        seed = fnv_step(seed, b);
    return seed;
}

} // namespace wire
