#pragma once
#include <cstddef>
#include <initializer_list>
#include <type_traits>

namespace ecs {

template <class... Cs>
struct archetype {};

namespace detail {
constexpr int first_hit(std::initializer_list<bool> hits)
{
    int i = 0;
    for (bool hit : hits)
    {
        if (hit)
            return i;
        ++i;
    }
    return -1;
}
} // namespace detail

// The first slot that holds C, or -1.
template <class C, class Archetype>
struct slot_of;

template <class C, class... Cs>
struct slot_of<C, archetype<Cs...>> : std::integral_constant<int, detail::first_hit({__is_same(C, Cs)...})> {};

} // namespace ecs
