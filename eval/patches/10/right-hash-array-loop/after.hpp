#pragma once
#include <cstdint>

namespace wire {

template <unsigned char... Bytes>
struct literal {};

constexpr std::uint32_t fnv_basis = 2166136261u;

constexpr std::uint32_t fnv_step(std::uint32_t h, unsigned char b) noexcept { return (h ^ b) * 16777619u; }

// FNV-1a of a message name.
constexpr std::uint32_t digest(literal<>, std::uint32_t h = fnv_basis) noexcept { return h; }

template <unsigned char First, unsigned char... Rest>
constexpr std::uint32_t digest(literal<First, Rest...>, std::uint32_t h = fnv_basis) noexcept {
    const unsigned char bytes[] = {First, Rest...};
    for (unsigned char b : bytes) h = fnv_step(h, b);
    return h;
}

}  // namespace wire
