#pragma once
namespace units {

// One exponent for each base quantity.
template <int... Exponents>
struct Dim {};

namespace detail {
template <int E, class D>
struct prepend;

template <int E, int... Es>
struct prepend<E, Dim<Es...>> {
    using type = Dim<E, Es...>;
};
} // namespace detail

// The dimension D raised to the power P.
template <class D, int P>
struct power;

template <int P>
struct power<Dim<>, P> {
    using type = Dim<>;
};

template <int E, int... Es, int P>
struct power<Dim<E, Es...>, P> {
    using type = typename detail::prepend<E * P, typename power<Dim<Es...>, P>::type>::type;
};

template <class D>
using inverse_t = typename power<D, -1>::type;

} // namespace units
