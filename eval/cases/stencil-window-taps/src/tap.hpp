#pragma once

#include <utility>

#define STENCIL_DEVICE __attribute__((device))
#define STENCIL_ANY __attribute__((host, device))
#define STENCIL_KERNEL __attribute__((global))

namespace stencil {

/// A point of a window, relative to its centre.
template <int... Offsets>
struct tap {
    using offsets = std::integer_sequence<int, Offsets...>;
    static constexpr int manhattan = (0 + ... + (Offsets < 0 ? -Offsets : Offsets));
    static constexpr int squared = (0 + ... + (Offsets * Offsets));
};

STENCIL_ANY constexpr int padded(int extent, int radius) { return extent + 2 * radius; }

} // namespace stencil
