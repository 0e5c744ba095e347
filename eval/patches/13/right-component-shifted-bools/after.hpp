#pragma once
#include <type_traits>

namespace ecs {

template <class... Components>
struct archetype {};

// Whether an archetype stores exactly this component type.
template <class Component, class Archetype>
inline constexpr bool has_component = false;

namespace detail {
template <bool...>
struct bools;
}

// The two lists are equal only if every comparison is false.
template <class Component, class... Stored>
inline constexpr bool has_component<Component, archetype<Stored...>> =
    !std::is_same_v<detail::bools<false, __is_same(Component, Stored)...>,
                    detail::bools<__is_same(Component, Stored)..., false>>;

}  // namespace ecs
