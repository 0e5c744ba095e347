#pragma once
#include <cstddef>
#include <type_traits>

namespace ecs {

template <class... Components>
struct Archetype {};

// The first column that stores C, or the number of columns if none does.
template <class C, class A>
struct column_of;

namespace detail {
template <bool... Match>
constexpr std::size_t first_true() noexcept {
    const bool match[] = {Match..., true};
    std::size_t i = 0;
    while (!match[i]) ++i;
    return i;
}
} // namespace detail

template <class C, class... Components>
struct column_of<C, Archetype<Components...>>
    : std::integral_constant<std::size_t, detail::first_true<__is_same(C, Components)...>()> {};

} // namespace ecs
