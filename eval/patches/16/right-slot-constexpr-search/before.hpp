#pragma once
#include <cstddef>

namespace ecs {
template <class... Components>
struct archetype {};

inline constexpr std::size_t no_slot = static_cast<std::size_t>(-1);

namespace detail {
template <std::size_t At, class T, class... Cs>
struct seek { static constexpr std::size_t value = no_slot; };
template <std::size_t At, class T, class... Cs>
struct seek<At, T, T, Cs...> { static constexpr std::size_t value = At; };
template <std::size_t At, class T, class C, class... Cs>
struct seek<At, T, C, Cs...> { static constexpr std::size_t value = seek<At + 1, T, Cs...>::value; };
} // namespace detail

// Where component T first occurs in an archetype, or no_slot.
template <class T, class Archetype>
inline constexpr std::size_t slot_of = no_slot;

template <class T, class... Cs>
inline constexpr std::size_t slot_of<T, archetype<Cs...>> = detail::seek<0, T, Cs...>::value;
} // namespace ecs
