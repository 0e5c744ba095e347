#pragma once
#include <cstddef>
#include <utility>

namespace board {

// A row of N cells.
template <class Cell, std::size_t N>
struct row {
    Cell cells[N];
};

namespace detail {
template <std::size_t I, class Cell, std::size_t N>
void mirror_from(row<Cell, N>& r) {
    if constexpr (I < N / 2) {
        using std::swap;
        swap(r.cells[I], r.cells[N - 1 - I]);
        detail::mirror_from<I + 1>(r);
    }
}
} // namespace detail

template <class Cell, std::size_t N>
void mirror(row<Cell, N>& r) { detail::mirror_from<0>(r); }

} // namespace board
