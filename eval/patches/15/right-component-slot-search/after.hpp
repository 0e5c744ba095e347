#pragma once
#include <cstddef>
#include <type_traits>

namespace ecs {

template <typename... Components>
struct archetype {};

namespace detail {
template <std::size_t N>
constexpr std::size_t first_hit(const bool (&hits)[N]) {
    std::size_t i = 0;
    while (!hits[i]) ++i;
    return i;
}
template <typename Wanted, typename... Components>
struct find {
    // The last entry is a sentinel: it stops the search at sizeof...(Components).
    static constexpr bool hits[sizeof...(Components) + 1] = {__is_same(Wanted, Components)..., true};
    static constexpr std::size_t value = detail::first_hit(hits);
};
}  // namespace detail

// The first slot that holds Wanted, or the number of slots if none does.
template <typename Wanted, typename Archetype>
struct slot_of;

template <typename Wanted, typename... Components>
struct slot_of<Wanted, archetype<Components...>>
    : std::integral_constant<std::size_t, detail::find<Wanted, Components...>::value> {};

}  // namespace ecs
