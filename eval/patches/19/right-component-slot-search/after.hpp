#pragma once
#include <cstddef>
#include <type_traits>

namespace ecs {

template <class... Components>
struct archetype {};

namespace detail {

template <bool... Matches>
constexpr std::size_t first_match()
{
    constexpr bool matches[] = {Matches..., true};
    std::size_t i = 0;
    while (!matches[i]) ++i;
    return i;
}

} // namespace detail

// Position of the first Wanted in the archetype; the number of its components if there is none.
template <class Wanted, class Archetype>
inline constexpr std::size_t slot_of = 0;

template <class Wanted, class Head, class... Tail>
inline constexpr std::size_t slot_of<Wanted, archetype<Head, Tail...>> =
    detail::first_match<__is_same(Wanted, Head), __is_same(Wanted, Tail)...>();

template <class Wanted, class... Components>
constexpr bool holds(archetype<Components...>)
{
    return slot_of<Wanted, archetype<Components...>> != sizeof...(Components);
}

} // namespace ecs
