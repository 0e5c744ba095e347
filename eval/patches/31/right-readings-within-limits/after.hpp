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
    bool ok = sensor::within(limits, first);
    [[maybe_unused]] const bool steps[] = {ok, (ok = ok && sensor::within(limits, rest))...};
    return ok;
}

} // namespace sensor
