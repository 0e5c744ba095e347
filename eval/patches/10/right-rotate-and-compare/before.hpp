#pragma once
#include <type_traits>

namespace units {

template <class... Units>
struct unit_list {};

// True if all the units are the same type.
template <class... Units>
struct homogeneous : std::true_type {};

template <class A, class B, class... Rest>
struct homogeneous<A, B, Rest...> : std::bool_constant<std::is_same_v<A, B> && homogeneous<B, Rest...>::value> {};

template <class... Units>
concept addable = homogeneous<Units...>::value;

}  // namespace units
