#pragma once
#include <cstdint>

namespace shamir {

inline constexpr std::uint64_t prime = 2147483647;

// Coefficients run from the highest degree down.
template <std::uint32_t... Coeffs>
constexpr std::uint64_t share_at(std::uint32_t x) {
    const std::uint32_t coeffs[] = {0, Coeffs...};
    std::uint64_t acc = 0;
    for (std::uint32_t c : coeffs) acc = (acc * x + c) % prime;
    return acc;
}

} // namespace shamir
