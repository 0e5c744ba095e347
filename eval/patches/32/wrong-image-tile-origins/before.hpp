#pragma once
#include <utility>

namespace raster {

template <int... X>
struct origins {};

namespace detail {

template <bool More, int At, int End, int Step, int... Done>
struct walk {
    using type = origins<Done...>;
};

template <int At, int End, int Step, int... Done>
struct walk<true, At, End, Step, Done...> {
    using type = typename walk<(At + Step < End), At + Step, End, Step, Done..., At>::type;
};

}  // namespace detail

// The left edge of each tile that covers the columns from Begin up to End.
template <int Begin, int End, int Tile>
struct tiling {
    static_assert(Tile > 0, "a tile needs a width");
    static_assert(Begin <= End, "the columns are the wrong way round");
    using type = typename detail::walk<(Begin < End), Begin, End, Tile>::type;
};

template <int Begin, int End, int Tile>
using tile_origins = typename tiling<Begin, End, Tile>::type;

}  // namespace raster
