#pragma once

#include "coord.hpp"

namespace tile {
namespace detail {

template <int... Extents>
struct grid {
    static constexpr int rank = sizeof...(Extents);

    TILE_HD static constexpr int step(int axis) { return axis == rank - 1 ? access_width : 1; }

    TILE_HD static constexpr int trips(int axis)
    {
        const int extent[] = {Extents..., 0};
        return extent[axis] / step(axis) + (extent[axis] % step(axis) != 0);
    }

    TILE_HD static constexpr int total()
    {
        int n = 1;
        for (int axis = 0; axis < rank; ++axis)
            n *= trips(axis);
        return n;
    }

    TILE_HD static constexpr int at(int flat, int axis)
    {
        for (int a = rank - 1; a > axis; --a)
            flat /= trips(a);
        return flat % trips(axis) * step(axis);
    }
};

// A call of its own, so that the result of f is gone before the next access.
template <class Grid, int Flat, class F, int... Axes>
TILE_HD constexpr void visit(F& f, std::integer_sequence<int, Axes...>)
{
    f(coord<Grid::at(Flat, Axes)...>{});
}

template <class Grid, class F, int... Flat>
TILE_HD constexpr void walk([[maybe_unused]] F& f, std::integer_sequence<int, Flat...>)
{
    using axes [[maybe_unused]] = std::make_integer_sequence<int, Grid::rank>;
    [[maybe_unused]] const int done[] = {0, (detail::visit<Grid, Flat>(f, axes{}), 0)...};
}

} // namespace detail

// Calls f with the coordinate of every access to a tile, the last axis running fastest.
template <int... Extents, class F>
TILE_HD constexpr void for_each_access(F&& f)
{
    static_assert(((Extents >= 0) && ...), "negative tile extent");
    using grid = detail::grid<Extents...>;
    detail::walk<grid>(f, std::make_integer_sequence<int, grid::total()>{});
}

} // namespace tile
