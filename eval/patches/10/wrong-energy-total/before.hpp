#pragma once
namespace metering {

constexpr double joules_per_kwh = 3.6e6;

// Sum of a fixed set of meter readings.
constexpr double total() { return 0.0; }

template <class First, class... Rest>
constexpr double total(First first, Rest... rest) {
    return static_cast<double>(first) + total(rest...);
}

template <class... Readings>
constexpr double total_kwh(Readings... readings) {
    return total(readings...) / joules_per_kwh;
}

}  // namespace metering
