#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

using gpio::pin_mask;
static_assert(pin_mask<>() == 0);
static_assert(pin_mask<0>() == 1);
static_assert(pin_mask<63>() == 0x8000000000000000ull);
static_assert(pin_mask<3, 3, 1>() == 10);
static_assert(pin_mask<64, 2, 4000000000u>() == 4);
static_assert(noexcept(pin_mask<1, 2>()));
static_assert(std::is_same_v<decltype(pin_mask<>()), std::uint64_t>);

template <unsigned... I>
constexpr std::uint64_t whole(std::integer_sequence<unsigned, I...>) { return pin_mask<I...>(); }

int main() { return whole(std::make_integer_sequence<unsigned, 64>{}) == ~std::uint64_t{0} ? 0 : 1; }
