#pragma once

#include "dims.hpp"

namespace shp {
namespace detail {

template <long A, long B>
struct stretch {
    static_assert(A == B || A == 1 || B == 1, "incompatible extents");
    static constexpr long value = A == 1 ? B : A;
};

template <long Extent, long Tile>
struct cover {
    static_assert(Extent >= 0 && Tile > 0, "incompatible extents");
    static constexpr long value = Extent / Tile + (Extent % Tile != 0);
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
