#pragma once

#include <cstddef>

namespace tiling {

// The largest tile of at most Limit elements that divides Extent; 1 if there is none.
template <unsigned Extent, unsigned Limit>
struct best_tile {
    static constexpr unsigned value = Extent % Limit == 0 ? Limit : best_tile<Extent, Limit - 1>::value;
};

template <unsigned Extent>
struct best_tile<Extent, 0> {
    static constexpr unsigned value = 1;
};

template <unsigned Extent, unsigned Limit>
inline constexpr unsigned tile_count = Extent / best_tile<Extent, Limit>::value;

} // namespace tiling
