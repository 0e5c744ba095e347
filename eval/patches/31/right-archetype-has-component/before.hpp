#pragma once

#include <cstddef>
#include <type_traits>

namespace ecs {

template <class... Components>
struct archetype {};

namespace detail {
template <class C, class... Cs>
struct holds {
    static constexpr bool value = false;
};

template <class C, class Head, class... Tail>
struct holds<C, Head, Tail...> {
    static constexpr bool value = std::is_same<C, Head>::value || holds<C, Tail...>::value;
};
} // namespace detail

template <class C, class Archetype>
inline constexpr bool has_component_v = false;

template <class C, class... Cs>
inline constexpr bool has_component_v<C, archetype<Cs...>> = detail::holds<C, Cs...>::value;

} // namespace ecs
