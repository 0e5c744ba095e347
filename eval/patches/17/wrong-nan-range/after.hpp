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
    const int first = reading < l.low || reading > l.high ? 0 : 1;
    return (first + ... + (rest < l.low || rest > l.high ? 0 : 1));
}

} // namespace telemetry
