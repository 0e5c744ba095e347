#pragma once
#include <cstddef>
#include <type_traits>

namespace ecs {
template <class... Components>
struct archetype {};

// How many times C occurs in an archetype; zero for anything that is not one.
template <class C, class Archetype>
inline constexpr std::size_t occurrences = 0;

template <class C, class First, class... Rest>
inline constexpr std::size_t occurrences<C, archetype<First, Rest...>> =
    (std::is_same_v<C, First> ? 1 : 0) + occurrences<C, archetype<Rest...>>;

template <class Archetype, class C>
concept has_component = (occurrences<C, Archetype> != 0);

template <class Archetype, class C>
concept has_unique_component = (occurrences<C, Archetype> == 1);
}  // namespace ecs
