#pragma once
#include <type_traits>

namespace ecs {

// Whether C is one of the components.
template <class C, class... Components>
inline constexpr bool has_component = false;

template <class C, class First, class... Rest>
inline constexpr bool has_component<C, First, Rest...> =
    std::is_same_v<C, First> || has_component<C, Rest...>;

template <class... Components>
struct archetype {
    template <class C>
    static constexpr bool has() noexcept { return has_component<C, Components...>; }
};

} // namespace ecs
