#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(galois::power<0>(0) == 1);
static_assert(galois::power<1>(0) == 0);
static_assert(galois::power<10>(2) == 1024);
static_assert(galois::power<1>(galois::prime + 5) == 5);
static_assert(galois::power<1>(0xffffffffu) == 0xffffffffu % galois::prime);
static_assert(galois::power<300>(galois::prime - 1) == 1);
static_assert(galois::power<301>(galois::prime - 1) == galois::prime - 1);
static_assert(std::is_same_v<decltype(galois::power<3>(2)), std::uint32_t>);

int main() {
  volatile std::uint32_t base = 3;
  return galois::power<7>(base) == 2187 ? 0 : 1;
}
