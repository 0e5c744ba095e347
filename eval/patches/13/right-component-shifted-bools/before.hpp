#pragma once
#include <type_traits>

namespace ecs {

template <class... Components>
struct archetype {};

// Whether an archetype stores exactly this component type.
template <class Component, class Archetype>
inline constexpr bool has_component = false;

template <class Component, class Head, class... Tail>
inline constexpr bool has_component<Component, archetype<Head, Tail...>> =
    std::is_same_v<Component, Head> || has_component<Component, archetype<Tail...>>;

}  // namespace ecs
