#pragma once
#include <cstddef>

namespace units {

// One factor of a derived unit: Base raised to Exponent.
template <class Base, short Exponent>
struct power {};

template <class... Powers>
struct unit {};

namespace detail {
template <class Base, class Factor>
struct share { static constexpr long long value = 0; };

template <class Base, short E>
struct share<Base, power<Base, E>> { static constexpr long long value = E; };

template <class Base, class Unit>
struct total;
} // namespace detail

namespace detail {
template <class Base>
struct total<Base, unit<>> { static constexpr long long value = 0; };

template <class Base, class P, class... Ps>
struct total<Base, unit<P, Ps...>>
{
    static constexpr long long value = share<Base, P>::value + total<Base, unit<Ps...>>::value;
};
} // namespace detail

// The net exponent of Base in Unit.
template <class Base, class Unit>
inline constexpr long long exponent_v = detail::total<Base, Unit>::value;

} // namespace units
