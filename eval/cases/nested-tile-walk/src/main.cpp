#include "walk.hpp"

struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);

namespace {
struct stamp {
    volatile int* out;

    template <int Plane, int Row, int Col>
    TILE_HD void operator()(tile::coord<Plane, Row, Col>) const { *out = Plane * 256 + Row * 16 + Col; }
};
} // namespace

TILE_KERNEL void stamp_tile(int* out)
{
    tile::for_each_access<4, 6, 8>(stamp{out});
}

void stamp_corner(int* out)
{
    tile::for_each_access<2, 3, 4>(stamp{out});
}
