#pragma once
#include <cstddef>
#include <type_traits>

namespace ecs {

template <class... Components>
struct archetype {};

// The first column that holds C, or the number of columns.
template <class C, class Archetype>
struct column_of;

namespace detail {

template <bool... Match>
constexpr std::size_t first_match() {
    const bool match[] = {Match..., true};
    std::size_t i = 0;
    while (!match[i]) ++i;
    return i;
}

}  // namespace detail

template <class C, class... Components>
struct column_of<C, archetype<Components...>>
    : std::integral_constant<std::size_t, detail::first_match<std::is_same_v<C, Components>...>()> {};

}  // namespace ecs
