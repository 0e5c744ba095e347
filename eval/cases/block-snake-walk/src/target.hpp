#pragma once

#define TILE_HD __attribute__((host, device))
#define TILE_KERNEL __attribute__((global))

namespace tile {

// Elements moved by one access, given the number asked for.
TILE_HD constexpr int access_width(int wanted)
{
#ifdef __HIP_DEVICE_COMPILE__
    return wanted < 4 ? wanted : 4;
#else
    return wanted;
#endif
}

TILE_HD constexpr int ceil_div(int a, int b) { return (a + b - 1) / b; }

} // namespace tile
