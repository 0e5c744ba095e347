#pragma once
#include <cstddef>

namespace arena {
// Room for all the blocks, each padded to a multiple of Granule.
template <std::size_t Granule, std::size_t... Sizes>
struct footprint {
    static constexpr std::size_t value = 0;
};

template <std::size_t Granule, std::size_t Size, std::size_t... Rest>
struct footprint<Granule, Size, Rest...> {
    static_assert(Granule > 0);
    static constexpr std::size_t value =
        (((Size + Granule - 1) & ~(Granule - 1)) + ... + ((Rest + Granule - 1) & ~(Granule - 1)));
};
}  // namespace arena
