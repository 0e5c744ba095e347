#pragma once

namespace ecs {

template <class... Components>
struct archetype {};

namespace detail {

template <class T, class... Ts>
struct find { static constexpr int value = -1; };

template <class T, class... Tail>
struct find<T, T, Tail...> { static constexpr int value = 0; };

template <class T, class Head, class... Tail>
struct find<T, Head, Tail...> {
    static constexpr int value = find<T, Tail...>::value < 0 ? -1 : find<T, Tail...>::value + 1;
};

} // namespace detail

// The first slot that holds T, or -1.
template <class T, class Archetype>
inline constexpr int slot_of = -1;

template <class T, class... Ts>
inline constexpr int slot_of<T, archetype<Ts...>> = detail::find<T, Ts...>::value;

} // namespace ecs
