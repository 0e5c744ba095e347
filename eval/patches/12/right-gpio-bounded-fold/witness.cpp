#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(gpio::pin_mask<0>() == 1);
static_assert(gpio::pin_mask<63>() == 0x8000000000000000ull);
static_assert(gpio::pin_mask<64, 1000>() == 0);
static_assert(gpio::pin_mask<3, 3, 1>() == 10);
static_assert(std::is_same_v<decltype(gpio::pin_mask<1>()), gpio::mask_t>);
template <unsigned... I>
constexpr gpio::mask_t every(std::integer_sequence<unsigned, I...>) { return gpio::pin_mask<I...>(); }
static_assert(every(std::make_integer_sequence<unsigned, 64>{}) == ~gpio::mask_t{0});
int main() { return 0; }
