#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

using version::key;
static_assert(version::compare(key<1>{{0}}, key<1>{{~0u}}) == -1);
static_assert(version::compare(key<3>{{1, 9, 0}}, key<3>{{1, 2, 7}}) == 1);
int main() {
  key<300> a{}, b{};
  if (version::compare(a, b) != 0) return 1;
  a.part[299] = 5;
  return version::compare(a, b) != 1;
}
