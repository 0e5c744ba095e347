// Edges: rank 0 and 1, broadcast and wrapping strides, constant evaluation, rank 300.
#include "lib.hpp"
#include <utility>
using namespace tilemap;

constexpr std::array<index_t, 3> at{{1, 2, 3}};
static_assert(linear_offset(Strides<100, 10, 1>{}, at) == 123);
static_assert(linear_offset(Strides<0, 0, 1>{}, at, 4) == 7);
static_assert(noexcept(linear_offset(Strides<1, 1, 1>{}, at)));

template <std::size_t... I>
index_t wide(std::index_sequence<I...>) {
  std::array<index_t, sizeof...(I)> coord{};
  coord.fill(2);
  return linear_offset(Strides<I...>{}, coord);
}

int main() {
  if (linear_offset(Strides<>{}, std::array<index_t, 0>{}, 9) != 9) return 1;
  if (linear_offset(Strides<8>{}, std::array<index_t, 1>{{3}}) != 24) return 2;
  if (linear_offset(Strides<0, 0, static_cast<index_t>(-1)>{}, at, 10) != 7) return 3;
  if (wide(std::make_index_sequence<300>{}) != 299 * 300) return 4;
  return 0;
}
