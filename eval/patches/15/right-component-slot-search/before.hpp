#pragma once
#include <cstddef>
#include <type_traits>

namespace ecs {

template <typename... Components>
struct archetype {};

namespace detail {
template <typename Wanted, typename... Components>
struct find {
    static constexpr std::size_t value = 0;
};
template <typename Wanted, typename Head, typename... Tail>
struct find<Wanted, Head, Tail...> {
    static constexpr std::size_t value = std::is_same_v<Wanted, Head> ? 0 : 1 + find<Wanted, Tail...>::value;
};
}  // namespace detail

// The first slot that holds Wanted, or the number of slots if none does.
template <typename Wanted, typename Archetype>
struct slot_of;

template <typename Wanted, typename... Components>
struct slot_of<Wanted, archetype<Components...>>
    : std::integral_constant<std::size_t, detail::find<Wanted, Components...>::value> {};

}  // namespace ecs
