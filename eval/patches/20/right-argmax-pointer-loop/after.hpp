#pragma once
#include <cstddef>

namespace ranking {
namespace detail {
template <std::size_t I, class T, std::size_t N, class Less>
constexpr const T* scan([[maybe_unused]] const T (&items)[N], const T* best, [[maybe_unused]] Less& less)
{
    if constexpr (I != N) {
        for (std::size_t i = I; i != N; ++i)
            if (less(*best, items[i])) best = items + i;
    }
    return best;
}
} // namespace detail

// The first of the greatest items. One item needs no comparison.
template <class T, std::size_t N, class Less>
constexpr const T& winner(const T (&items)[N], Less less)
{
    return *detail::scan<1>(items, items + 0, less);
}
} // namespace ranking
