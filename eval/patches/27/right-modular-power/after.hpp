#pragma once

#include <cstdint>

namespace field {

inline constexpr std::uint32_t modulus = 998244353u;

constexpr std::uint32_t mul(std::uint32_t a, std::uint32_t b) noexcept {
    return static_cast<std::uint32_t>(std::uint64_t{a} * b % modulus);
}

// base to the power E in the prime field.
template <unsigned E>
constexpr std::uint32_t power(std::uint32_t base) noexcept {
    std::uint32_t result = 1u;
    for (unsigned e = E; e != 0; e >>= 1) {
        if (e & 1u) result = mul(result, base);
        base = mul(base, base);
    }
    return result;
}

} // namespace field
