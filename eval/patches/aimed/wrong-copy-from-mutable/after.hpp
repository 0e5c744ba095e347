#pragma once

#include <type_traits>

namespace ecs {

template <class... Components>
struct archetype {};

// Can an entity of this archetype be cloned from a const prefab?
template <class Archetype>
struct clonable;

template <class... Components>
struct clonable<archetype<Components...>> {
    static constexpr bool value =
        (__is_constructible(Components, std::add_lvalue_reference_t<Components>) && ...);
};

} // namespace ecs
