#pragma once
#include <type_traits>

namespace units {

template <class... Units>
struct unit_list {};

// True if all the units are the same type.
template <class... Units>
struct homogeneous : std::true_type {};

// A list equals its own rotation only if all of its elements are equal.
template <class A, class B, class... Rest>
struct homogeneous<A, B, Rest...>
    : std::bool_constant<std::is_same_v<unit_list<A, B, Rest...>, unit_list<B, Rest..., A>>> {};

template <class... Units>
concept addable = homogeneous<Units...>::value;

}  // namespace units
