#pragma once
#include <type_traits>

namespace ecs {

template <class... Components>
struct archetype {};

template <class C, class Archetype>
inline constexpr bool has = false;

template <class C, class First, class... Rest>
inline constexpr bool has<C, archetype<First, Rest...>> =
    std::is_same_v<C, First> || has<C, archetype<Rest...>>;

template <class Archetype, class... Wanted>
inline constexpr bool matches = (has<Wanted, Archetype> && ...);

}  // namespace ecs
