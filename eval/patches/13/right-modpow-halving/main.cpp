#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

static std::uint32_t slow(std::uint32_t base, unsigned exp) {
  std::uint32_t r = 1;
  while (exp-- != 0) r = galois::mul(r, base);
  return r;
}

int main(int argc, char**) {
  const auto base = static_cast<std::uint32_t>(argc) + 30u;
  const bool ok = galois::power<128>(base) == slow(base, 128) && galois::power<257>(base) == slow(base, 257) &&
                  galois::power<400>(base) == slow(base, 400);
  return ok ? 0 : 1;
}
