#pragma once

#include <cstddef>

namespace linalg {

template <std::size_t N>
struct vec {
    static_assert(N > 0, "a vector has components");
    double v[N];
};

namespace detail {
template <std::size_t I, std::size_t N>
constexpr double sum_to(const vec<N>& a)
{
    if constexpr (I == 0)
        return a.v[0];
    else
        return sum_to<I - 1>(a) + a.v[I];
}
} // namespace detail

template <std::size_t N>
constexpr double component_sum(const vec<N>& a)
{
    return detail::sum_to<N - 1>(a);
}

} // namespace linalg
