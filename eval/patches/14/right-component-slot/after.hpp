#pragma once

namespace ecs {

template <class... Components>
struct archetype {};

namespace detail {

constexpr int first_set(const bool* flags, int count) {
    for (int i = 0; i < count; ++i)
        if (flags[i]) return i;
    return -1;
}

template <class T, class... Ts>
struct find {
    static constexpr bool matches[sizeof...(Ts) + 1] = {__is_same(T, Ts)..., false};
    static constexpr int value = first_set(matches, static_cast<int>(sizeof...(Ts)));
};

} // namespace detail

// The first slot that holds T, or -1.
template <class T, class Archetype>
inline constexpr int slot_of = -1;

template <class T, class... Ts>
inline constexpr int slot_of<T, archetype<Ts...>> = detail::find<T, Ts...>::value;

} // namespace ecs
