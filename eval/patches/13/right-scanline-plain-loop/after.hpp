#pragma once
#include <cstddef>
#include <cstdint>

namespace raster
{
using pixel = std::uint32_t;

/// dst[i] += weight * src[i], from left to right. The two rows may overlap.
template <std::size_t Width, std::size_t From = 0>
constexpr void add_weighted(pixel* dst, const pixel* src, pixel weight) noexcept
{
    for (std::size_t i = From; i < Width; ++i)
    {
        dst[i] += weight * src[i];
    }
}

} // namespace raster
