#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <unsigned... I> bool run(std::integer_sequence<unsigned, I...>) {
  std::uint32_t r[4] = {};
  hal::enable<0, (2 * I)...>(r);
  hal::enable<1, (2 * I + 1)...>(r);
  hal::enable<2, I...>(r);
  hal::enable<3, I...>(r);
  return r[0] == 0x55555555u && r[1] == 0xAAAAAAAAu && r[2] == ~0u && r[3] == ~0u;
}
int main() { return !run(std::make_integer_sequence<unsigned, 150>{}); }
