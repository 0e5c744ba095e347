#pragma once

#include "num.hpp"

namespace tile {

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

        constexpr auto row      = num<Step>{} / num<per_row>{};
        constexpr auto ahead    = num<Step>{} - row * num<per_row>{};
        constexpr auto behind   = num<per_row>{} - num<1>{} - ahead;
        constexpr auto reversed = (row % num<2>{}) * num<Snake ? 1 : 0>{};
        constexpr auto start    = choose(reversed, behind, ahead) * num<width>{};
        constexpr auto last     = greater(num<Cols>{} - num<width>{}, num<0>{});

        return make_point(row, lesser(start, last));
    }
};

} // namespace tile
