#pragma once
#include <utility>

namespace raster {

template <int... X>
struct origins {};

namespace detail {

template <int Begin, int Step, class Indices>
struct spread;

template <int Begin, int Step, int... I>
struct spread<Begin, Step, std::integer_sequence<int, I...>> {
    using type = origins<(Begin + I * Step)...>;
};

}  // namespace detail

// The left edge of each tile that covers the columns from Begin up to End.
template <int Begin, int End, int Tile>
struct tiling {
    static_assert(Tile > 0, "a tile needs a width");
    static_assert(Begin <= End, "the columns are the wrong way round");
    using type = typename detail::spread<Begin, Tile, std::make_integer_sequence<int, (End - Begin - 1) / Tile + 1>>::type;
};

template <int Begin, int End, int Tile>
using tile_origins = typename tiling<Begin, End, Tile>::type;

}  // namespace raster
