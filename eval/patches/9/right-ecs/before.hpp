#pragma once
#include <cstddef>
#include <type_traits>

namespace ecs {

template <class... Components>
struct Archetype {};

// The first column that stores C, or the number of columns if none does.
template <class C, class A>
struct column_of;

template <class C>
struct column_of<C, Archetype<>> : std::integral_constant<std::size_t, 0> {};

template <class C, class... Rest>
struct column_of<C, Archetype<C, Rest...>> : std::integral_constant<std::size_t, 0> {};

template <class C, class Head, class... Rest>
struct column_of<C, Archetype<Head, Rest...>>
    : std::integral_constant<std::size_t, 1 + column_of<C, Archetype<Rest...>>::value> {};

} // namespace ecs
