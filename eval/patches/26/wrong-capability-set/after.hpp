#pragma once
#include <cstddef>
#include <type_traits>

namespace caps {

template <class... Cs>
struct set {};

namespace detail {
template <class C>
struct tag {};

template <class... Cs>
struct tags : tag<Cs>... {};
} // namespace detail

template <class Set, class C>
struct has;

template <class... Cs, class C>
struct has<set<Cs...>, C> : std::bool_constant<__is_base_of(detail::tag<C>, detail::tags<Cs...>)> {};

template <class Set, class C>
inline constexpr bool has_v = has<Set, C>::value;

} // namespace caps
