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
template <class Cell, std::size_t N, std::size_t... I>
void mirror_all([[maybe_unused]] row<Cell, N>& r, std::index_sequence<I...>) {
    (std::swap(r.cells[I], r.cells[N - 1 - I]), ...);
}
} // namespace detail

template <class Cell, std::size_t N>
void mirror(row<Cell, N>& r) { detail::mirror_all(r, std::make_index_sequence<N / 2>{}); }

} // namespace board
