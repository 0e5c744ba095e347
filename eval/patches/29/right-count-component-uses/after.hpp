#pragma once
#include <cstddef>
#include <type_traits>

namespace ecs {
template <class... Components>
struct archetype {};

// How many times C occurs in an archetype; zero for anything that is not one.
template <class C, class Archetype>
inline constexpr std::size_t occurrences = 0;

namespace detail {
template <std::size_t N>
constexpr std::size_t count_set(const bool (&bits)[N]) noexcept {
  std::size_t n = 0;
  for (bool b : bits) n += b;
  return n;
}
}  // namespace detail

template <class C, class First, class... Rest>
inline constexpr std::size_t occurrences<C, archetype<First, Rest...>> =
    detail::count_set<1 + sizeof...(Rest)>({std::is_same_v<C, First>, std::is_same_v<C, Rest>...});

template <class Archetype, class C>
concept has_component = (occurrences<C, Archetype> != 0);

template <class Archetype, class C>
concept has_unique_component = (occurrences<C, Archetype> == 1);
}  // namespace ecs
