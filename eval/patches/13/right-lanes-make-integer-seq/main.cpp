#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <unsigned... I>
unsigned total_width(std::integer_sequence<unsigned, I...>) {
  const unsigned widths[] = {simd::identity_shuffle_t<8 * (I + 1)>::width()...};
  unsigned total = 0;
  for (unsigned w : widths) total += w;
  return total;
}

int main() { return total_width(std::make_integer_sequence<unsigned, 20>{}) == 1680 ? 0 : 1; }
