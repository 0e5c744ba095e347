#pragma once
#include <cstddef>

namespace ecs {
template <class... Components>
struct archetype {};

inline constexpr std::size_t no_slot = static_cast<std::size_t>(-1);

namespace detail {
template <class T, class... Cs>
constexpr std::size_t seek() noexcept {
    constexpr bool match[] = {__is_same(T, Cs)..., false};
    for (std::size_t i = 0; i != sizeof...(Cs); ++i)
        if (match[i]) return i;
    return no_slot;
}
} // namespace detail

// Where component T first occurs in an archetype, or no_slot.
template <class T, class Archetype>
inline constexpr std::size_t slot_of = no_slot;

template <class T, class... Cs>
inline constexpr std::size_t slot_of<T, archetype<Cs...>> = detail::seek<T, Cs...>();
} // namespace ecs
