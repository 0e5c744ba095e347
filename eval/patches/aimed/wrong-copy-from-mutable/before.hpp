#pragma once

#include <type_traits>

namespace ecs {

template <class... Components>
struct archetype {};

// Can an entity of this archetype be cloned from a const prefab?
template <class Archetype>
struct clonable;

template <>
struct clonable<archetype<>> {
    static constexpr bool value = true;
};

template <class Component, class... Rest>
struct clonable<archetype<Component, Rest...>> {
    static constexpr bool value =
        std::is_copy_constructible<Component>::value && clonable<archetype<Rest...>>::value;
};

} // namespace ecs
