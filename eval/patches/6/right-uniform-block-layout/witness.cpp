#include "lib.hpp"
#include <utility>

using namespace gfx;

static_assert(block_end(Members<>{}, 5) == 5);
static_assert(buffer_bytes<> == 0);
static_assert(block_end(Members<Vec4>{}, 1) == 32);
static_assert(block_end(Members<char, Vec2, char>{}, 0) == 17);
static_assert(block_end(Members<Vec2, char, char>{}, 0) == 10);
static_assert(block_end(Members<char[3], const float[2], Vec2&>{}, 0) == 24);
static_assert(buffer_bytes<float> == 16);
static_assert(noexcept(block_end(Members<float>{}, 0)));

template <std::size_t>
using Bone = Vec2;
template <std::size_t... I>
constexpr std::size_t skeleton(std::index_sequence<I...>) {
  return block_end(Members<char, Bone<I>...>{}, 0);
}
static_assert(skeleton(std::make_index_sequence<300>{}) == 2408);

int main() {
  volatile std::size_t start = 9;
  return block_end(Members<float, Vec4>{}, start) == 32 ? 0 : 1;
}
