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
    static constexpr ticks value = [] {
        const ticks periods[] = {First, Rest...};
        ticks result = 1;
        for (auto i = sizeof...(Rest) + 1; i-- > 0;) result = periods[i] * result / gcd(periods[i], result);
        return result;
    }();
};

}  // namespace rt
