#pragma once

#include <type_traits>
#include <utility>

namespace band {

template <int I>
using idx = std::integral_constant<int, I>;

// Entries of a row on or below the diagonal that is Shift places right of the main one.
constexpr int row_length(int row, int cols, int shift) {
    return row + shift < 0 ? 0 : row + shift < cols ? row + shift + 1 : cols;
}

namespace detail {

struct cell {
    int row, col;
};

constexpr int cell_count(int rows, int cols, int shift) {
    int n = 0;
    for (int row = 0; row < rows; ++row) n += row_length(row, cols, shift);
    return n;
}

constexpr cell nth_cell(int n, int cols, int shift) {
    int row = 0;
    while (n >= row_length(row, cols, shift)) n -= row_length(row++, cols, shift);
    return {row, n};
}

template <int Row, int Col, class F>
constexpr int visit(F& f) {
    f(idx<Row>{}, idx<Col>{});
    return 0;
}

template <int Cols, int Shift, class F, int... Ns>
constexpr int sweep(F& f, std::integer_sequence<int, Ns...>) {
    const int done[] = {0, detail::visit<nth_cell(Ns, Cols, Shift).row, nth_cell(Ns, Cols, Shift).col>(f)...};
    (void)done;
    return sizeof...(Ns);
}

}  // namespace detail

// Calls f(row, col) for the lower part of a matrix, row by row, and tells how often.
template <int Rows, int Cols, int Shift = 0, class F>
constexpr int for_each_lower(F&& f) {
    static_assert(Rows >= 0 && Cols > 0, "not a matrix shape");
    return detail::sweep<Cols, Shift>(f, std::make_integer_sequence<int, detail::cell_count(Rows, Cols, Shift)>{});
}

}  // namespace band
