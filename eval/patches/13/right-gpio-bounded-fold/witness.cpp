#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using hal::gpio::mask_t;
using hal::gpio::pin_mask;

static_assert(pin_mask<0>() == 1);
static_assert(pin_mask<63>() == (mask_t{1} << 63));
static_assert(pin_mask<3, 3, 3>() == 8);
static_assert(pin_mask<64, 1, 4000000000u>() == 2);

template <unsigned... P>
concept accepted = requires { pin_mask<P...>(); };

template <unsigned... I>
constexpr bool takes(std::integer_sequence<unsigned, I...>) { return accepted<I...>; }
static_assert(takes(std::make_integer_sequence<unsigned, 64>{}));
static_assert(!takes(std::make_integer_sequence<unsigned, 65>{}));

template <unsigned... I>
constexpr mask_t whole(std::integer_sequence<unsigned, I...>) { return pin_mask<I...>(); }

int main() { return whole(std::make_integer_sequence<unsigned, 64>{}) == ~mask_t{0} ? 0 : 1; }
