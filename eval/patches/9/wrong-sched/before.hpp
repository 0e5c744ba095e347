#pragma once
#include <cstdint>
#include <initializer_list>

namespace rtos {

using ticks = std::uint32_t;

constexpr ticks gcd(ticks a, ticks b) { return b == 0 ? a : gcd(b, a % b); }

// The time after which a set of periodic tasks repeats.
template <ticks... Periods>
inline constexpr ticks hyperperiod = 1;

template <ticks First, ticks... Rest>
inline constexpr ticks hyperperiod<First, Rest...> =
    First / gcd(First, hyperperiod<Rest...>) * hyperperiod<Rest...>;

}  // namespace rtos
