#pragma once
#include <cstddef>
#include <utility>

namespace bulkload {

namespace detail {
template <class Sink, class Cell>
void write_cell(Sink& sink, std::size_t column, Cell&& cell) {
    sink.cell(column, std::forward<Cell>(cell));
}

template <class Sink, class... Cells>
void write_cells([[maybe_unused]] Sink& sink, [[maybe_unused]] std::size_t column, Cells&&... cells) {
    const int steps[] = {0, (detail::write_cell(sink, column++, cells), 0)...};
    (void)steps;
}
}  // namespace detail

// A sink has begin_row(count), cell(column, value) and end_row().
template <class Sink, class... Cells>
void write_row(Sink& sink, Cells&&... cells) {
    sink.begin_row(sizeof...(Cells));
    detail::write_cells(sink, 0, std::forward<Cells>(cells)...);
    sink.end_row();
}

}  // namespace bulkload
