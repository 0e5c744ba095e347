#pragma once

#include "num.hpp"

namespace tile {

namespace detail {

TILE_HD constexpr int column_of(int step, int per_row, int width, int cols, bool snake)
{
    const int ahead     = step % per_row;
    const bool reversed = snake && step / per_row % 2 != 0;
    const int start     = (reversed ? per_row - 1 - ahead : ahead) * width;
    const int last      = cols > width ? cols - width : 0;
    return start < last ? start : last;
}

} // namespace detail

// Visits a Rows x Cols block row by row; with Snake, every other row runs backwards.
template <int Rows, int Cols, int Vector, bool Snake = true>
struct block_walk
{
    static_assert(Rows > 0 && Cols > 0 && Vector > 0, "empty block");

    static constexpr int width   = access_width(Vector);
    static constexpr int per_row = ceil_div(Cols, width);
    static constexpr int steps   = Rows * per_row;

    template <int Step>
    TILE_HD static constexpr auto origin(num<Step>) noexcept
    {
        static_assert(Step >= 0 && Step < steps, "step outside the block");

        return point<Step / per_row, detail::column_of(Step, per_row, width, Cols, Snake)>{};
    }
};

} // namespace tile
