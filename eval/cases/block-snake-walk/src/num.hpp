#pragma once

#include "target.hpp"

namespace tile {

template <int N>
struct num
{
    static constexpr int value = N;
};

template <int A, int B> TILE_HD constexpr auto operator+(num<A>, num<B>) { return num<A + B>{}; }
template <int A, int B> TILE_HD constexpr auto operator-(num<A>, num<B>) { return num<A - B>{}; }
template <int A, int B> TILE_HD constexpr auto operator*(num<A>, num<B>) { return num<A * B>{}; }
template <int A, int B> TILE_HD constexpr auto operator/(num<A>, num<B>) { return num<A / B>{}; }
template <int A, int B> TILE_HD constexpr auto operator%(num<A>, num<B>) { return num<A % B>{}; }

template <int A, int B> TILE_HD constexpr auto lesser(num<A>, num<B>) { return num<(A < B ? A : B)>{}; }
template <int A, int B> TILE_HD constexpr auto greater(num<A>, num<B>) { return num<(A < B ? B : A)>{}; }

template <int C, int A, int B>
TILE_HD constexpr auto choose(num<C>, num<A>, num<B>) { return num<(C != 0 ? A : B)>{}; }

template <int Row, int Col>
struct point
{
    static constexpr int row = Row;
    static constexpr int col = Col;
};

template <int Row, int Col>
TILE_HD constexpr auto make_point(num<Row>, num<Col>) { return point<Row, Col>{}; }

} // namespace tile
