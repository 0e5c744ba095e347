#pragma once
#include <array>
#include <cstddef>

namespace poly {

namespace detail {
template <std::size_t I, std::size_t N>
constexpr double horner_from(const std::array<double, N>& c, double x)
{
    static_assert(I < N, "no such coefficient");
    double acc = c[N - 1];
    for (std::size_t i = N - 1; i > I; --i)
        acc = acc * x + c[i - 1];
    return acc;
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
