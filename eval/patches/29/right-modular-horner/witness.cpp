#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(shamir::polynomial<0>(std::array<std::uint32_t, 0>{})(5) == 0);
static_assert(shamir::polynomial<3>(std::array<std::uint32_t, 3>{1, 2, 3})(10) == 321);
static_assert(shamir::polynomial<2>(std::array<std::uint32_t, 2>{0, 4294967295u})(4294967295u) == 1);
int main() {
  std::array<std::uint32_t, 300> c{};
  c.fill(1);
  return shamir::polynomial<300>(c)(1) != 300;
}
