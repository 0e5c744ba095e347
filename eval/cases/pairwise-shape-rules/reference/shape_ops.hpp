#pragma once

#include "dims.hpp"

namespace shp {
namespace detail {

struct stretch {
    static constexpr bool accepts(long a, long b) { return a == b || a == 1 || b == 1; }
    static constexpr long apply(long a, long b) { return a == 1 ? b : a; }
};

struct cover {
    static constexpr bool accepts(long extent, long tile) { return extent >= 0 && tile > 0; }
    static constexpr long apply(long extent, long tile) { return extent / tile + (extent % tile != 0); }
};

} // namespace detail

// The shape of an elementwise operation on two shapes of one rank.
template <class A, class B>
constexpr auto broadcast(A, B) noexcept -> typename detail::combine<detail::stretch, A, B>::type {
    return {};
}

// How many tiles cover a shape along each axis.
template <class Shape, class Tile>
constexpr auto tile_grid(Shape, Tile) noexcept -> typename detail::combine<detail::cover, Shape, Tile>::type {
    return {};
}

} // namespace shp
