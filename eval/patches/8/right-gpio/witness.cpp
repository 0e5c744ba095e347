#include "lib.hpp"
#include <type_traits>
#include <utility>

static_assert(gpio::mask<> == 0);
static_assert(gpio::mask<0> == 1);
static_assert(gpio::mask<3, 3, 1> == 10);
static_assert(gpio::mask<63> == 0x8000000000000000ull);
static_assert(gpio::mask<64, 4000000000u, 2> == 4);
static_assert(std::is_same_v<decltype(gpio::mask<1>), const std::uint64_t>);
template <unsigned... I>
constexpr std::uint64_t all(std::integer_sequence<unsigned, I...>) { return gpio::mask<I...>; }
static_assert(all(std::make_integer_sequence<unsigned, 270>{}) == ~std::uint64_t{0});

int main() { return 0; }
