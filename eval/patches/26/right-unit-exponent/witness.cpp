// Exponents cancel, do not overflow short, and add up over 0 or 300 factors.
#include "lib.hpp"
#include <utility>

struct kg;
struct mol;
template <std::size_t> using big = units::power<kg, 30000>;
template <std::size_t... I> units::unit<big<I>...> make(std::index_sequence<I...>);

static_assert(units::exponent_v<kg, units::unit<>> == 0);
static_assert(units::exponent_v<kg, units::unit<units::power<kg, 2>, units::power<mol, 1>, units::power<kg, -3>>> == -1);
static_assert(units::exponent_v<kg, decltype(make(std::make_index_sequence<300>{}))> == 9000000);

int main() {}
