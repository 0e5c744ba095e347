#include "block_walk.hpp"

struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);

template <class Walk, int Step>
using origin_t = decltype(Walk::origin(tile::num<Step>{}));

template <class Walk, int... S>
TILE_HD inline int offset_among(int step, int pitch)
{
    constexpr int rows[] = {origin_t<Walk, S>::row..., origin_t<Walk, S + 12>::row...};
    constexpr int cols[] = {origin_t<Walk, S>::col..., origin_t<Walk, S + 12>::col...};
    return rows[step] * pitch + cols[step];
}

template <class Walk>
TILE_HD inline int offset(int step, int pitch)
{
    return offset_among<Walk, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11>(step, pitch);
}

TILE_KERNEL void gather(const float* in, float* out, int step, int pitch)
{
    out[0] = in[offset<tile::block_walk<4, 24, 4>>(step, pitch)];
    out[1] = in[offset<tile::block_walk<8, 6, 2>>(step, pitch)];
    out[2] = in[offset<tile::block_walk<2, 12, 1>>(step, pitch)];
}

int weights_offset(int step, int pitch) { return offset<tile::block_walk<3, 32, 4>>(step, pitch); }
int bias_offset(int step, int pitch) { return offset<tile::block_walk<6, 8, 2>>(step, pitch); }
