#pragma once
#include <cstdint>

namespace rtos {

constexpr std::uint32_t gcd(std::uint32_t a, std::uint32_t b) { return b == 0 ? a : gcd(b, a % b); }

// The time after which a schedule repeats, in microseconds.
template <std::uint32_t... Periods>
struct hyperperiod {
    static constexpr std::uint32_t value = 1;
};

template <std::uint32_t Period, std::uint32_t... Periods>
struct hyperperiod<Period, Periods...> {
    static constexpr std::uint32_t value =
        Period / gcd(Period, hyperperiod<Periods...>::value) * hyperperiod<Periods...>::value;
};

}  // namespace rtos
