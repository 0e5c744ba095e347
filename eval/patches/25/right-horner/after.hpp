#pragma once
#include <array>
#include <cstddef>

namespace poly {
namespace detail {

template <std::size_t I, std::size_t N>
constexpr double horner(const std::array<double, N>& c, double x) noexcept
{
    double higher = c[N - 1];
    for (std::size_t i = N - 1; i > I; --i)
        higher = c[i - 1] + x * higher;
    return higher;
}

} // namespace detail

// c[0] + c[1] x + c[2] x^2 + ...
template <std::size_t N>
constexpr double evaluate(const std::array<double, N>& c, double x) noexcept
{
    if constexpr (N == 0)
        return 0.0;
    else
        return detail::horner<0>(c, x);
}

} // namespace poly
