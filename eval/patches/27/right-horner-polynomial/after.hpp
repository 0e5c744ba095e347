#pragma once

#include <cstddef>

namespace approx {

// Evaluates c[I] + c[I+1] x + c[I+2] x^2 + ...
template <std::size_t I, std::size_t N>
constexpr double horner_from(const double (&c)[N], double x) noexcept {
    static_assert(I < N, "first coefficient is out of range");
    double acc = c[N - 1];
    for (std::size_t i = N - 1; i > I; --i) {
        acc = c[i - 1] + x * acc;
    }
    return acc;
}

template <std::size_t N>
constexpr double polynomial(const double (&c)[N], double x) noexcept {
    return approx::horner_from<0>(c, x);
}

} // namespace approx
