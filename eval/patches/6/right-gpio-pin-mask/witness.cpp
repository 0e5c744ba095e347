#include "lib.hpp"
#include <type_traits>
#include <utility>

using gpio::pin_mask;

static_assert(pin_mask<> == 0);
static_assert(pin_mask<0> == 1);
static_assert(pin_mask<63> == 0x8000000000000000ull);
static_assert(pin_mask<3, 3, 1> == 10);
static_assert(pin_mask<64, 0xFFFFFFFFu, 2> == 4);
static_assert(std::is_same_v<decltype(pin_mask<1, 2>), const std::uint64_t>);

template <unsigned... I>
constexpr std::uint64_t descending(std::integer_sequence<unsigned, I...>) {
  return pin_mask<(299 - I)...>;
}
static_assert(descending(std::make_integer_sequence<unsigned, 300>{}) == ~std::uint64_t{0});

int main() {
  gpio::Port port;
  port.set<>();
  port.set<0, 4>();
  port.clear<0>();
  return port.output == 16 ? 0 : 1;
}
