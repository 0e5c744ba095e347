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
template <std::size_t I, class C, class... Cs>
struct find {};
template <std::size_t I, class C, class H, class... Cs>
struct find<I, C, H, Cs...> : find<I + 1, C, Cs...> {};
template <std::size_t I, class C, class... Cs>
struct find<I, C, C, Cs...> : std::integral_constant<std::size_t, I> {};
}  // namespace detail

template <class C, class... Cs>
struct slot_of<C, archetype<Cs...>> : detail::find<0, C, Cs...> {};

}  // namespace ecs
