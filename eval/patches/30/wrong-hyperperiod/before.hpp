#pragma once

#include <cstdint>

namespace rt {

using ticks = std::uint32_t;

constexpr ticks gcd(ticks a, ticks b) { return b == 0 ? a : gcd(b, a % b); }

// The time after which a set of periodic tasks repeats.
template <ticks... Periods>
struct hyperperiod {
    static constexpr ticks value = 1;
};

template <ticks First, ticks... Rest>
struct hyperperiod<First, Rest...> {
    static constexpr ticks value = First / gcd(First, hyperperiod<Rest...>::value) * hyperperiod<Rest...>::value;
};

}  // namespace rt
