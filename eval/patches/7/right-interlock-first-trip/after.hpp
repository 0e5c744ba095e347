#pragma once

namespace interlock {

struct Reading {
    int pressure_kpa;
    int temperature_c;
};

constexpr int all_clear = -1;

namespace detail {
template <class Guard>
constexpr bool trips(const Reading& r, const Guard& guard) {
    if (guard.trips(r)) return true;
    return false;
}
}  // namespace detail

// The position of the first guard that trips, or all_clear. Later guards are not asked.
template <class... Guards>
constexpr int first_trip([[maybe_unused]] const Reading& r, const Guards&... guards) {
    int asked = 0;
    bool tripped = false;
    const bool in_order[] = {false, (tripped = tripped || (++asked, detail::trips<Guards>(r, guards)))...};
    (void)in_order;
    return tripped ? asked - 1 : all_clear;
}

}  // namespace interlock
