#pragma once
#include <initializer_list>
namespace units {

// Exponents of length, mass and time.
template <int L, int M, int T>
struct dim {};

using scalar = dim<0, 0, 0>;
using length = dim<1, 0, 0>;
using mass = dim<0, 1, 0>;
using frequency = dim<0, 0, -1>;

namespace detail {

template <class... Ds>
struct product {};

constexpr int total(std::initializer_list<int> exponents) noexcept
{
    int sum = 0;
    for (int e : exponents)
        sum += e;
    return sum;
}

template <int... L, int... M, int... T>
struct product<dim<L, M, T>...>
{
    using type = dim<detail::total({L...}), detail::total({M...}), detail::total({T...})>;
};

} // namespace detail

// The dimension of a product; a substitution failure unless all are dimensions.
template <class... Ds>
using product_t = typename detail::product<scalar, Ds...>::type;

} // namespace units
