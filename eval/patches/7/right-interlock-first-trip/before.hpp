#pragma once

namespace interlock {

struct Reading {
    int pressure_kpa;
    int temperature_c;
};

constexpr int all_clear = -1;

namespace detail {
constexpr int scan(const Reading&, int) { return all_clear; }

template <class Guard, class... Rest>
constexpr int scan(const Reading& r, int index, const Guard& guard, const Rest&... rest) {
    if (guard.trips(r)) return index;
    return detail::scan(r, index + 1, rest...);
}
}  // namespace detail

// The position of the first guard that trips, or all_clear. Later guards are not asked.
template <class... Guards>
constexpr int first_trip([[maybe_unused]] const Reading& r, const Guards&... guards) {
    return detail::scan(r, 0, guards...);
}

}  // namespace interlock
