#pragma once
#include <cstddef>
#include <type_traits>

namespace ecs {

template <class... Cs>
struct archetype {};

namespace detail {
template <class C, class... Cs>
struct search { static constexpr int value = -1; };

template <class C, class... Cs>
struct search<C, C, Cs...> { static constexpr int value = 0; };

template <class C, class Head, class... Cs>
struct search<C, Head, Cs...>
{
    static constexpr int next = search<C, Cs...>::value;
    static constexpr int value = next < 0 ? -1 : next + 1;
};
} // namespace detail

// The first slot that holds C, or -1.
template <class C, class Archetype>
struct slot_of;

template <class C, class... Cs>
struct slot_of<C, archetype<Cs...>> : std::integral_constant<int, detail::search<C, Cs...>::value> {};

} // namespace ecs
