#pragma once
#include <cstddef>
#include <type_traits>

namespace ecs {
template <class... Components> struct world {};

// The slot of the first C in a world, or -1 if the world has none.
template <class C, class World> struct slot_of;

namespace detail {

template <class C, class... Ts>
struct find { static constexpr int value = -1; };

template <class C, class... Rest>
struct find<C, C, Rest...> { static constexpr int value = 0; };

template <class C, class T, class... Rest>
struct find<C, T, Rest...> {
    static constexpr int later = find<C, Rest...>::value;
    static constexpr int value = later < 0 ? -1 : later + 1;
};

}  // namespace detail

template <class C, class... Components>
struct slot_of<C, world<Components...>> : std::integral_constant<int, detail::find<C, Components...>::value> {};
}  // namespace ecs
