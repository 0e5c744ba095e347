#include "lib.hpp"
#include <type_traits>
#include <utility>

static_assert(gpio::mask<>() == 0);
static_assert(gpio::mask<0>() == 1);
static_assert(gpio::mask<63>() == 0x8000000000000000ull);
static_assert(gpio::mask<3, 3, 1>() == 10);
static_assert(std::is_same_v<decltype(gpio::mask<>()), std::uint64_t>);
static_assert(noexcept(gpio::mask<1, 2>()));

template <unsigned... I>
std::uint64_t whole(std::integer_sequence<unsigned, I...>) { return gpio::mask<I...>(); }

int main() { return whole(std::make_integer_sequence<unsigned, 64>{}) == ~std::uint64_t{0} ? 0 : 1; }
