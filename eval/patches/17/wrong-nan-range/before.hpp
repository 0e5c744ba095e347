#pragma once

namespace telemetry {

struct limits {
    double low;
    double high;
};

// How many of the readings lie within the limits, ends included.
constexpr int count_valid(const limits&) { return 0; }

template <class T, class... Rest>
constexpr int count_valid(const limits& l, T reading, Rest... rest) {
    return (reading >= l.low && reading <= l.high ? 1 : 0) + telemetry::count_valid(l, rest...);
}

} // namespace telemetry
