#pragma once
#include <cstdint>
#include <initializer_list>

namespace rtos {

constexpr std::uint32_t gcd(std::uint32_t a, std::uint32_t b) {
    while (b != 0) {
        const std::uint32_t r = a % b;
        a = b;
        b = r;
    }
    return a;
}

// The ticks after which the schedule of these tasks repeats.
template <std::uint32_t... Periods>
struct hyperperiod {
    static constexpr std::uint32_t value = 1;
};

template <std::uint32_t First, std::uint32_t... Rest>
struct hyperperiod<First, Rest...> {
    static constexpr std::uint32_t value =
        First == 0 ? hyperperiod<Rest...>::value
                   : First / gcd(First, hyperperiod<Rest...>::value) * hyperperiod<Rest...>::value;
};

} // namespace rtos
