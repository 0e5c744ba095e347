#pragma once

namespace physics {

struct joules {
    double value;
};

constexpr joules operator+(joules a, joules b) noexcept { return {a.value + b.value}; }

// The sum of the terms of a Hamiltonian.
template <class... Rest>
constexpr joules total(joules first, Rest... rest) noexcept {
    const joules terms[] = {first, rest...};
    joules sum = terms[0];
    for (unsigned i = 1; i <= sizeof...(Rest); ++i) sum = sum + terms[i];
    return sum;
}

template <class... Terms>
constexpr double mean(Terms... terms) noexcept {
    return physics::total(terms...).value / sizeof...(Terms);
}

}  // namespace physics
