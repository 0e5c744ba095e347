#pragma once
#include <cstddef>
#include <type_traits>

namespace ecs {

template <class... Components>
struct archetype {};

// The position of a component. It has no value if the component is absent.
template <class C, class Archetype>
struct slot_of {};

namespace detail {
template <class C, class... Cs>
constexpr std::size_t find() {
    constexpr bool same[] = {__is_same(C, Cs)..., false};
    std::size_t i = 0;
    while (!same[i]) ++i;
    return i;
}
}  // namespace detail

template <class C, class... Cs>
struct slot_of<C, archetype<Cs...>>
    : std::integral_constant<std::size_t, detail::find<C, Cs...>()> {};

}  // namespace ecs
