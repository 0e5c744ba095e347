#pragma once
#include <cstddef>
#include <initializer_list>
#include <limits>
#include <type_traits>

namespace lookup {

template <int... Keys>
struct keys {};

namespace detail {
constexpr bool ascending(std::initializer_list<int> ks)
{
    int previous = std::numeric_limits<int>::min();
    for (int k : ks)
    {
        if (k <= previous)
            return false;
        previous = k;
    }
    return true;
}
} // namespace detail

// True if the keys are strictly increasing, as a binary search needs.
template <class Keys>
struct is_ascending;

template <int... Ks>
struct is_ascending<keys<Ks...>> : std::bool_constant<detail::ascending({Ks...})> {};

} // namespace lookup
