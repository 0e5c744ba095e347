#pragma once
#include <type_traits>

namespace ecs {

template <class... Components>
struct archetype {};

template <class Component, class Archetype>
struct has_component;

namespace detail {
template <bool...>
struct bools;
} // namespace detail

template <class Component, class... All>
struct has_component<Component, archetype<All...>>
    : std::bool_constant<!std::is_same_v<detail::bools<false, std::is_same_v<Component, All>...>,
                                         detail::bools<std::is_same_v<Component, All>..., false>>> {};

} // namespace ecs
