#pragma once
#include <utility>

namespace render {

template <int Id>
struct layer {
    int* depth;
    constexpr int enter() const { return *depth += Id; }
};

// Enters each layer from the outermost inwards, then draws.
template <class Draw>
constexpr void with_layers(Draw&& draw) { draw(); }

template <class Draw, class Outer, class... Inner>
constexpr void with_layers(Draw&& draw, const Outer& outer, const Inner&... inner) {
    [[maybe_unused]] auto token = outer.enter();
    render::with_layers(draw, inner...);
}

}  // namespace render
