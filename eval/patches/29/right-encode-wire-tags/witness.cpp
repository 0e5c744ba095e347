#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <unsigned... I> long run(std::integer_sequence<unsigned, I...>) {
  unsigned char buf[1000];
  return wire::put_tags<I...>(buf) - buf;
}
int main() {
  unsigned char b[16];
  if (wire::put_tags<300, 0, 0xFFFFFFFFu>(b) - b != 8) return 1;
  if (b[0] != 0xAC || b[1] != 2 || b[2] != 0 || b[7] != 15) return 2;
  return run(std::make_integer_sequence<unsigned, 300>{}) != 472;
}
