#pragma once

#include <utility>

#define TILE_HD __attribute__((host, device))
#define TILE_KERNEL __attribute__((global))

namespace tile {

// Elements that one access moves along the innermost axis.
#if defined(__HIP_DEVICE_COMPILE__)
constexpr int access_width = 4;
#else
constexpr int access_width = 1;
#endif

template <int... Is>
struct coord {
    static constexpr int rank = sizeof...(Is);
};

} // namespace tile
