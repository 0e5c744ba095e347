#pragma once

#include "coord.hpp"

namespace tile {
namespace detail {

template <class Fixed, int... Extents>
struct walk;

template <int... Is>
struct walk<coord<Is...>> {
    template <class F>
    TILE_HD static constexpr void run(F& f) { f(coord<Is...>{}); }
};

template <int... Is, int Extent, int... Inner>
struct walk<coord<Is...>, Extent, Inner...> {
    static constexpr int step = sizeof...(Inner) == 0 ? access_width : 1;

    template <int I = 0, class F>
    TILE_HD static constexpr void run([[maybe_unused]] F& f)
    {
        if constexpr (I < Extent) {
            walk<coord<Is..., I>, Inner...>::run(f);
            run<I + step>(f);
        }
    }
};

} // namespace detail

// Calls f with the coordinate of every access to a tile, the last axis running fastest.
template <int... Extents, class F>
TILE_HD constexpr void for_each_access(F&& f)
{
    static_assert(((Extents >= 0) && ...), "negative tile extent");
    detail::walk<coord<>, Extents...>::run(f);
}

} // namespace tile
