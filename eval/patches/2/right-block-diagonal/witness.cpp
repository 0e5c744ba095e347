// Edges: no blocks, nesting, a user's block with enum sizes and no `stored`, 300 blocks.
#include "lib.hpp"
#include <utility>
using namespace blockla;

struct MatrixFree {
  enum { rows = 5, cols = 2 };
};

static_assert(BlockDiagonal<>::rows == 0 && BlockDiagonal<>::stored == 0);
static_assert(BlockDiagonal<const Dense<2, 3>>::stored == 6);
static_assert(BlockDiagonal<BlockDiagonal<Dense<2>, Diagonal<3>>, BlockDiagonal<>, Dense<0, 4>>::cols == 9);
static_assert(BlockDiagonal<MatrixFree, Dense<1>>::rows == 6);
static_assert(BlockDiagonal<Dense<65536>, Dense<65536>>::stored == (std::size_t{1} << 33));

template <std::size_t... I>
constexpr std::size_t wide(std::index_sequence<I...>) {
  return BlockDiagonal<Diagonal<I % 2 + 1>...>::rows;
}

int main() { return wide(std::make_index_sequence<300>{}) == 450 ? 0 : 1; }
