#pragma once
#include <type_traits>

namespace ecs {

template <class... Components>
struct archetype {};

template <class Component, class Archetype>
struct has_component;

template <class Component>
struct has_component<Component, archetype<>> : std::false_type {};

template <class Component, class First, class... Rest>
struct has_component<Component, archetype<First, Rest...>>
    : std::bool_constant<std::is_same_v<Component, First> ||
                         has_component<Component, archetype<Rest...>>::value> {};

} // namespace ecs
