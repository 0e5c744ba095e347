#pragma once
#include <type_traits>

namespace units {

template <int Length, int Mass, int Time>
struct dimension {};

using metres = dimension<1, 0, 0>;
using seconds = dimension<0, 0, 1>;

namespace detail {
template <class...>
struct pack;

// A list equals its own rotation only if all of its elements are equal.
template <class First, class... Rest>
struct alike {
  static constexpr bool value = std::is_same<pack<First, Rest...>, pack<Rest..., First>>::value;
};
}  // namespace detail

// Terms may be added only if all have exactly the same dimension.
template <class First, class... Rest>
struct addable : std::bool_constant<detail::alike<First, Rest...>::value> {};

}  // namespace units
