#include "lib.hpp"
#include <type_traits>

using namespace simd;

static_assert(std::is_same_v<strided_lanes<4, 2, 0>, Lanes<>>);
static_assert(std::is_same_v<strided_lanes<4, 2, 1>, Lanes<4>>);
static_assert(std::is_same_v<strided_lanes<5, 0, 3>, Lanes<5, 5, 5>>);
static_assert(std::is_same_v<strided_lanes<1, 3, 4>, Lanes<1, 4, 7, 10>>);
// A step of -1 wraps round and reverses.
static_assert(std::is_same_v<strided_lanes<3, ~std::size_t{0}, 4>, Lanes<3, 2, 1, 0>>);

template <std::size_t... I>
constexpr bool odd_lanes(std::index_sequence<I...>) {
  return std::is_same_v<strided_lanes<1, 2, sizeof...(I)>, Lanes<(2 * I + 1)...>>;
}
static_assert(odd_lanes(std::make_index_sequence<320>{}));

int main() {
  const int source[] = {10, 11, 12, 13};
  int target[2] = {};
  gather(strided_lanes<0, 1, 0>{}, source, target);
  if (target[0] != 0) return 1;
  gather(strided_lanes<1, 2, 2>{}, source, target);
  return target[0] == 11 && target[1] == 13 ? 0 : 2;
}
