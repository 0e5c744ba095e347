#pragma once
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

template <int L, int M, int T>
struct product<dim<L, M, T>>
{
    using type = dim<L, M, T>;
};

template <int L1, int M1, int T1, int L2, int M2, int T2, class... Ds>
struct product<dim<L1, M1, T1>, dim<L2, M2, T2>, Ds...> : product<dim<L1 + L2, M1 + M2, T1 + T2>, Ds...> {};

} // namespace detail

// The dimension of a product; a substitution failure unless all are dimensions.
template <class... Ds>
using product_t = typename detail::product<scalar, Ds...>::type;

} // namespace units
