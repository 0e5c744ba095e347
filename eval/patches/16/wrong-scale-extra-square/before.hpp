#pragma once
#include <cstdint>

namespace money {

template <std::int64_t Radix, unsigned Digits>
inline constexpr std::int64_t scale = Radix * scale<Radix, Digits - 1>;

template <std::int64_t Radix>
inline constexpr std::int64_t scale<Radix, 0> = 1;

template <unsigned Digits, std::int64_t Radix = 10>
struct fixed {
    std::int64_t raw;
    constexpr std::int64_t whole() const { return raw / scale<Radix, Digits>; }
};

} // namespace money
