#pragma once
#include <cstddef>
#include <type_traits>

namespace ecs {
template <class... Components> struct world {};

// The slot of the first C in a world, or -1 if the world has none.
template <class C, class World> struct slot_of;

namespace detail {

template <class C, class... Ts>
constexpr int first_match() noexcept {
    const bool same[] = {__is_same(C, Ts)..., false};
    for (std::size_t i = 0; i != sizeof...(Ts); ++i)
        if (same[i]) return static_cast<int>(i);
    return -1;
}

template <class C, class... Ts>
struct find { static constexpr int value = first_match<C, Ts...>(); };

}  // namespace detail

template <class C, class... Components>
struct slot_of<C, world<Components...>> : std::integral_constant<int, detail::find<C, Components...>::value> {};
}  // namespace ecs
