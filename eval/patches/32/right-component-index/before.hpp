#pragma once
#include <cstddef>
#include <type_traits>

namespace ecs {

template <class... Components>
struct archetype {};

// The first column that holds C, or the number of columns.
template <class C, class Archetype>
struct column_of;

template <class C>
struct column_of<C, archetype<>> : std::integral_constant<std::size_t, 0> {};

template <class C, class... Rest>
struct column_of<C, archetype<C, Rest...>> : std::integral_constant<std::size_t, 0> {};

template <class C, class Other, class... Rest>
struct column_of<C, archetype<Other, Rest...>>
    : std::integral_constant<std::size_t, 1 + column_of<C, archetype<Rest...>>::value> {};

}  // namespace ecs
