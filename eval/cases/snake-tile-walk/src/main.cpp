#include <utility>

#include "snake_walk.hpp"

struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);

using Block = tl::SnakeWalk<2, 3, 4, 2>;
using Slab = tl::SnakeWalk<3, 5>;

template <class Walk, int... Strides, int... Steps>
TL_HOST_DEVICE static void WriteOffsets(int* out, std::integer_sequence<int, Steps...>)
{
    ((out[Steps] = decltype(Walk::template At<Steps>())::template offset<Strides...>), ...);
}

TL_GLOBAL void BlockOffsets(int* out)
{
    WriteOffsets<Block, 4096, 256, 16, 1>(out, std::make_integer_sequence<int, Block::kSteps>{});
}

void SlabOffsets(int* out) { WriteOffsets<Slab, 64, 1>(out, std::make_integer_sequence<int, Slab::kSteps>{}); }

int AccessesPerBlock() { return Block::kSteps; }
