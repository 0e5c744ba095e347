#pragma once
#include <cstddef>
#include <initializer_list>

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
constexpr long long add_up(std::initializer_list<long long> terms)
{
    long long sum = 0;
    for (long long t : terms)
        sum += t;
    return sum;
}

template <class Base, class... Ps>
struct total<Base, unit<Ps...>>
{
    static constexpr long long value = detail::add_up({share<Base, Ps>::value...});
};
} // namespace detail

// The net exponent of Base in Unit.
template <class Base, class Unit>
inline constexpr long long exponent_v = detail::total<Base, Unit>::value;

} // namespace units
