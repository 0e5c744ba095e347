#pragma once
#include <cstddef>
#include <type_traits>

namespace ecs {

constexpr std::size_t no_slot = static_cast<std::size_t>(-1);

namespace detail {
template <std::size_t At, class Wanted, class... Components>
struct find_slot : std::integral_constant<std::size_t, no_slot> {};

template <std::size_t At, class Wanted, class Head, class... Tail>
struct find_slot<At, Wanted, Head, Tail...> : find_slot<At + 1, Wanted, Tail...> {};

template <std::size_t At, class Wanted, class... Tail>
struct find_slot<At, Wanted, Wanted, Tail...> : std::integral_constant<std::size_t, At> {};
}  // namespace detail

// The first position of Wanted among Components, or no_slot.
template <class Wanted, class... Components>
inline constexpr std::size_t slot_of = detail::find_slot<0, Wanted, Components...>::value;

template <class... Components>
struct archetype {
    template <class C>
    static constexpr bool has = slot_of<C, Components...> != no_slot;
};

}  // namespace ecs
