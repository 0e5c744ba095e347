// The tiles of a matrix product, in each of the shapes that the tuner may pick.
#include "tessel/descriptor.hpp"

namespace tessel {

template <index_t M, index_t N, index_t K, index_t Leading>
void prefetch_operands(const float* a, const float* b)
{
    prefetch(tile_descriptor<M, K, Leading>{}, a);
    prefetch(tile_descriptor<K, N, 1, Leading>{}, b);
}

void prefetch_gemm(int shape, const float* a, const float* b)
{
    switch(shape)
    {
    case 0: return prefetch_operands<64, 16, 16, 1024>(a, b);
    case 1: return prefetch_operands<48, 32, 24, 1536>(a, b);
    default: return prefetch_operands<64, 24, 32, 2048>(a, b);
    }
}

} // namespace tessel
