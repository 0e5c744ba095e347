#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct frozen { void operator=(const frozen&) = delete; };
int main() {
  frozen f;
  lanes::gather<0>(&f, &f);
  int a[301] = {7};
  lanes::gather<300>(a + 1, a);
  return a[300] != 7;
}
