#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <unsigned B, unsigned... I> long run(std::integer_sequence<unsigned, I...>) {
  unsigned char buf[1000];
  return wire::put_tags<(B + I)...>(buf) - buf;
}
int main() {
  std::make_integer_sequence<unsigned, 150> s;
  return !(run<0>(s) == 172 && run<1000>(s) == 300 && run<20000>(s) == 450);
}
