#pragma once
#include <cstddef>
#include <utility>

namespace raster {

template <class Pixel, class Brush, std::size_t... I>
constexpr void paint_each([[maybe_unused]] Pixel* span, [[maybe_unused]] Brush brush,
                          std::index_sequence<I...>) {
    (static_cast<void>(span[I] = brush()), ...);
}

// Paints the first N pixels of a span.
template <std::size_t N, class Pixel, class Brush>
constexpr void paint(Pixel* span, Brush&& brush) {
    raster::paint_each(span, std::forward<Brush>(brush), std::make_index_sequence<N>{});
}

struct solid {
    int colour;
    constexpr int operator()() const { return colour; }
};

} // namespace raster
