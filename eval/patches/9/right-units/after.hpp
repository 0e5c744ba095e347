#pragma once
namespace units {

// One exponent for each base quantity.
template <int... Exponents>
struct Dim {};

// The dimension D raised to the power P.
template <class D, int P>
struct power;

template <int... Es, int P>
struct power<Dim<Es...>, P> {
    using type = Dim<(Es * P)...>;
};

template <class D>
using inverse_t = typename power<D, -1>::type;

} // namespace units
