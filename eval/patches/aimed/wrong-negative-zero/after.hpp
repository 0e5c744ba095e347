#pragma once

#include <cstddef>

namespace linalg {

template <std::size_t N>
struct vec {
    static_assert(N > 0, "a vector has components");
    double v[N];
};

template <std::size_t N>
constexpr double component_sum(const vec<N>& a)
{
    double total = 0.0;
    for (std::size_t i = 0; i < N; ++i)
        total += a.v[i];
    return total;
}

} // namespace linalg
