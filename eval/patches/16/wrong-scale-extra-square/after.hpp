#pragma once
#include <cstdint>

namespace money {

constexpr std::int64_t power(std::int64_t base, unsigned exponent) {
    std::int64_t result = 1;
    for (; exponent != 0; exponent >>= 1) {
        if (exponent & 1) result *= base;
        base *= base;
    }
    return result;
}

template <std::int64_t Radix, unsigned Digits>
inline constexpr std::int64_t scale = power(Radix, Digits);

template <unsigned Digits, std::int64_t Radix = 10>
struct fixed {
    std::int64_t raw;
    constexpr std::int64_t whole() const { return raw / scale<Radix, Digits>; }
};

} // namespace money
