#pragma once

#include <cstddef>

namespace raster {

struct extent {
    std::size_t width;
    std::size_t height;
};

// Replaces each plane by a fresh one, constructed from the two numbers.
constexpr void reallocate(extent) {}

template <class Plane, class... Rest>
constexpr void reallocate(extent e, Plane& plane, Rest&... rest)
{
    plane = Plane{e.width, e.height};
    (static_cast<void>(rest = Rest{e.width, e.height}), ...);
}

} // namespace raster
