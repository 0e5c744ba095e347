#pragma once

#include <cstddef>
#include <utility>

namespace shiftreg {

namespace detail {
template <std::size_t I, std::size_t N, class Cells>
constexpr void shift(Cells& cells)
{
    if constexpr (I + 1 < N) {
        cells[I] = cells[I + 1];
        detail::shift<I + 1, N>(cells);
    }
}
} // namespace detail

// Rotates the first N cells one place towards the front.
template <std::size_t N, class Cells>
constexpr void rotate(Cells& cells)
{
    static_assert(N > 0, "nothing to rotate");
    const typename Cells::value_type first = cells[0];
    detail::shift<0, N>(cells);
    cells[N - 1] = first;
}

} // namespace shiftreg
