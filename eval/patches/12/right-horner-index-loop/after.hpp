#pragma once
#include <cstddef>

namespace calib {

// c[0] + x * (c[1] + x * (...)), over N coefficients.
template <std::size_t N>
constexpr double horner(const double* c, double x) noexcept {
    if constexpr (N == 0) {
        return 0.0;
    } else {
        double acc = c[N - 1];
        for (std::size_t i = N - 1; i > 0; --i)
            acc = c[i - 1] + x * acc;
        return acc;
    }
}

template <std::size_t N>
struct curve {
    double coeff[N];
    constexpr double operator()(double raw) const noexcept { return horner<N>(coeff, raw); }
};

} // namespace calib
