#pragma once
#include <cstddef>
#include <utility>

namespace raster {

// Paints the first N pixels of a span.
template <std::size_t N, class Pixel, class Brush>
constexpr void paint(Pixel* span, Brush&& brush) {
    if constexpr (N > 0) {
        raster::paint<N - 1>(span, brush);
        span[N - 1] = brush();
    }
}

struct solid {
    int colour;
    constexpr int operator()() const { return colour; }
};

} // namespace raster
