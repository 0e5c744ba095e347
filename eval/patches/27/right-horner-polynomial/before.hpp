#pragma once

#include <cstddef>

namespace approx {

// Evaluates c[I] + c[I+1] x + c[I+2] x^2 + ...
template <std::size_t I, std::size_t N>
constexpr double horner_from(const double (&c)[N], double x) noexcept {
    static_assert(I < N, "first coefficient is out of range");
    if constexpr (I + 1 >= N) {
        return c[I];
    } else {
        return c[I] + x * approx::horner_from<I + 1>(c, x);
    }
}

template <std::size_t N>
constexpr double polynomial(const double (&c)[N], double x) noexcept {
    return approx::horner_from<0>(c, x);
}

} // namespace approx
