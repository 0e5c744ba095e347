#pragma once

#include <cstddef>

namespace sensor {

struct Limits {
    double low;
    double high;
};

template <class T>
constexpr bool within(const Limits& limits, const T& reading) {
    const double v = static_cast<double>(reading);
    return v >= limits.low && v <= limits.high;
}

// Stops sampling at the first reading out of range.
template <class T, class... Rest>
constexpr bool all_within(const Limits& limits, const T& first, const Rest&... rest) {
    if (!sensor::within(limits, first)) return false;
    if constexpr (sizeof...(Rest) == 0)
        return true;
    else
        return sensor::all_within(limits, rest...);
}

} // namespace sensor
