#pragma once

#include <cstddef>

namespace tiling {

// The largest tile of at most Limit elements that divides Extent; 1 if there is none.
namespace detail {
constexpr unsigned search_tile(unsigned extent, unsigned limit) noexcept {
    while (extent % limit != 0) --limit;
    return limit;
}
} // namespace detail

template <unsigned Extent, unsigned Limit>
struct best_tile {
    static constexpr unsigned value = detail::search_tile(Extent, Limit);
};

template <unsigned Extent>
struct best_tile<Extent, 0> {
    static constexpr unsigned value = 1;
};

template <unsigned Extent, unsigned Limit>
inline constexpr unsigned tile_count = Extent / best_tile<Extent, Limit>::value;

} // namespace tiling
