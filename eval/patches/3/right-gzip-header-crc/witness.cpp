// Edges: no octets, the check value, chaining, mixed types, order of conversions, 300 octets.
#include "lib.hpp"
#include <cstddef>
#include <utility>

enum class Digit : std::uint8_t { three = '3' };
struct Next {
  int* n;
  explicit operator std::uint8_t() const { return static_cast<std::uint8_t>('1' + (*n)++); }
};

static_assert(gzcheck::crc32(0u) == 0u, "");
static_assert(gzcheck::crc32(77u) == 77u, "");
static_assert(gzcheck::crc32(0u, '1', '2', '3', '4', '5', '6', '7', '8', '9') == 0xCBF43926u, "");
static_assert(gzcheck::header_crc('1', 0x132, Digit::three, '4', '5', '6', '7', '8', 57L) == 0x3926, "");
static_assert(gzcheck::crc32(gzcheck::crc32(0u, 1, 2), -1) == gzcheck::crc32(0u, 1, 2, 255), "");

template <std::size_t... I> std::uint32_t many(std::index_sequence<I...>) { return gzcheck::crc32(0u, I...); }

int main() {
  int n = 0;
  const Next x{&n};
  if (gzcheck::crc32(0u, x, x, x, x, x, x, x, x, x) != 0xCBF43926u || n != 9) return 1;
  std::uint32_t want = 0;
  for (int i = 0; i < 300; ++i) want = gzcheck::crc32(want, i);
  return many(std::make_index_sequence<300>{}) == want ? 0 : 2;
}
