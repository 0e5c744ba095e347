#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <unsigned... I> std::uint32_t run(std::integer_sequence<unsigned, I...>) {
  return hal::bank_mask<9, I...>::value;
}
static_assert(hal::bank_mask<0>::value == 0);
static_assert(hal::bank_mask<1, 63, 63, 32, 5>::value == 0x80000001u);
int main() { return run(std::make_integer_sequence<unsigned, 300>{}) != 0xFFFu; }
