#pragma once

#include "unroll.hpp"

namespace lin {

// Row by row. The visitor gets both positions as constants.
template <std::size_t Rows, std::size_t Cols, class Visitor>
constexpr void for_each_cell(Visitor&& visit)
{
    unroll<Rows * Cols>([&](auto cell) {
        constexpr std::size_t at = decltype(cell)::value, width = Cols ? Cols : 1;
        index<at / width> row;
        index<at % width> col;
        visit(row, col);
    });
}

template <class T, std::size_t Rows, std::size_t Cols>
struct matrix
{
    T cells[Rows][Cols];

    constexpr matrix<T, Cols, Rows> transposed() const
    {
        matrix<T, Cols, Rows> result{};
        for_each_cell<Rows, Cols>([&](std::size_t row, std::size_t col) { result.cells[col][row] = cells[row][col]; });
        return result;
    }
};

} // namespace lin
