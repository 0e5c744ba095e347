#pragma once

namespace physics {

struct joules {
    double value;
};

constexpr joules operator+(joules a, joules b) noexcept { return {a.value + b.value}; }

// The sum of the terms of a Hamiltonian.
template <class... Rest>
constexpr joules total(joules first, Rest... rest) noexcept {
    if constexpr (sizeof...(Rest) == 0)
        return first;
    else
        return first + physics::total(rest...);
}

template <class... Terms>
constexpr double mean(Terms... terms) noexcept {
    return physics::total(terms...).value / sizeof...(Terms);
}

}  // namespace physics
