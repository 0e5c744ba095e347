#include "shape_ops.hpp"

using shp::dims;

template <long... Ns>
constexpr long volume(dims<Ns...>) { return (1L * ... * Ns); }

template <long B>
constexpr long launches = volume(shp::tile_grid(
    shp::broadcast(dims<B, 1, 3 * B, 1, 7, B + 5, 1, 2 * B>{}, dims<1, B + 9, 3 * B, 12, 1, 1, 5 * B, 2 * B>{}),
    dims<2, 4, 8, 4, 7, 16, 8, 4>{}));

long small_launches(long steps) {
    return steps * (launches<2> + launches<3> + launches<4> + launches<6>);
}

long large_launches(long steps) {
    return steps * (launches<10> + launches<14> + launches<20> + launches<32>);
}
