#pragma once
#include <cstddef>
#include <type_traits>

namespace ecs {

template <class... Components>
struct archetype {};

// Position of the first Wanted in the archetype; the number of its components if there is none.
template <class Wanted, class Archetype>
inline constexpr std::size_t slot_of = 0;

template <class Wanted, class Head, class... Tail>
inline constexpr std::size_t slot_of<Wanted, archetype<Head, Tail...>> =
    std::is_same_v<Wanted, Head> ? 0 : 1 + slot_of<Wanted, archetype<Tail...>>;

template <class Wanted, class... Components>
constexpr bool holds(archetype<Components...>)
{
    return slot_of<Wanted, archetype<Components...>> != sizeof...(Components);
}

} // namespace ecs
