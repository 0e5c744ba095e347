#pragma once
#include <cstdint>

namespace ntt {

inline constexpr std::uint32_t modulus = 998244353u;

constexpr std::uint32_t mul(std::uint32_t a, std::uint32_t b) noexcept {
    return static_cast<std::uint32_t>(std::uint64_t{a} * b % modulus);
}

// base^Exponent in the field. The base need not be reduced; 0^0 is 1.
template <unsigned Exponent>
constexpr std::uint32_t power(std::uint32_t base) noexcept {
    if constexpr (Exponent == 0) {
        return 1;
    } else {
        return mul(base, power<Exponent - 1>(base));
    }
}

}  // namespace ntt
