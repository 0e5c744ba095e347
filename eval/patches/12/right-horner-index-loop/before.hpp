#pragma once
#include <cstddef>

namespace calib {

// c[0] + x * (c[1] + x * (...)), over N coefficients.
template <std::size_t N>
constexpr double horner(const double* c, double x) noexcept {
    if constexpr (N == 0) {
        return 0.0;
    } else if constexpr (N == 1) {
        return c[0];
    } else {
        return c[0] + x * horner<N - 1>(c + 1, x);
    }
}

template <std::size_t N>
struct curve {
    double coeff[N];
    constexpr double operator()(double raw) const noexcept { return horner<N>(coeff, raw); }
};

} // namespace calib
