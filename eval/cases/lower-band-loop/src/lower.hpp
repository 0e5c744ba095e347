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

template <int Row, int Col, int End>
struct along_row {
    template <class F>
    static constexpr int go(F& f) {
        f(idx<Row>{}, idx<Col>{});
        return 1 + along_row<Row, Col + 1, End>::go(f);
    }
};

template <int Row, int End>
struct along_row<Row, End, End> {
    template <class F>
    static constexpr int go(F&) { return 0; }
};

template <int Row, int Rows, int Cols, int Shift>
struct down_rows {
    template <class F>
    static constexpr int go(F& f) {
        const int here = along_row<Row, 0, row_length(Row, Cols, Shift)>::go(f);
        return here + down_rows<Row + 1, Rows, Cols, Shift>::go(f);
    }
};

template <int Rows, int Cols, int Shift>
struct down_rows<Rows, Rows, Cols, Shift> {
    template <class F>
    static constexpr int go(F&) { return 0; }
};

}  // namespace detail

// Calls f(row, col) for the lower part of a matrix, row by row, and tells how often.
template <int Rows, int Cols, int Shift = 0, class F>
constexpr int for_each_lower(F&& f) {
    static_assert(Rows >= 0 && Cols > 0, "not a matrix shape");
    return detail::down_rows<0, Rows, Cols, Shift>::go(f);
}

}  // namespace band
