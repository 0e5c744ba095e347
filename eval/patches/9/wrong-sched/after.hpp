#pragma once
#include <cstdint>
#include <initializer_list>

namespace rtos {

using ticks = std::uint32_t;

constexpr ticks gcd(ticks a, ticks b) { return b == 0 ? a : gcd(b, a % b); }

namespace detail {
constexpr ticks lcm(std::initializer_list<ticks> periods) {
    ticks result = 1;
    for (ticks period : periods) result = result * period / gcd(result, period);
    return result;
}
}  // namespace detail

// The time after which a set of periodic tasks repeats.
template <ticks... Periods>
inline constexpr ticks hyperperiod = detail::lcm({Periods...});

}  // namespace rtos
