#pragma once
#include <cstddef>
#include <type_traits>

namespace caps {

template <class... Cs>
struct set {};

template <class Set, class C>
struct has;

template <class C>
struct has<set<>, C> : std::false_type {};

template <class Head, class... Cs, class C>
struct has<set<Head, Cs...>, C>
    : std::bool_constant<std::is_same_v<Head, C> || has<set<Cs...>, C>::value> {};

template <class Set, class C>
inline constexpr bool has_v = has<Set, C>::value;

} // namespace caps
