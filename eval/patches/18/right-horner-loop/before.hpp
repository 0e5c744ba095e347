#pragma once
#include <array>
#include <cstddef>

namespace poly {

namespace detail {
template <std::size_t I, std::size_t N>
constexpr double horner_from(const std::array<double, N>& c, double x)
{
    if constexpr (I + 1 == N)
        return c[I];
    else
        return detail::horner_from<I + 1>(c, x) * x + c[I];
}
} // namespace detail

// c[0] + c[1] x + c[2] x^2 + ...
template <std::size_t N>
constexpr double evaluate(const std::array<double, N>& c, double x)
{
    if constexpr (N == 0)
        return 0.0;
    else
        return detail::horner_from<0>(c, x);
}

} // namespace poly
