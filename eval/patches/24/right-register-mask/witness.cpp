// Repeated bits, bits out of range, no bits and 300 bits.
#include "lib.hpp"

static_assert(reg::mask<>::value == 0 && reg::mask<1, 1, 64, 900>::value == 2);
static_assert(std::is_base_of_v<std::integral_constant<std::uint64_t, 5>, reg::mask<2, 0>>);
template <unsigned... I>
constexpr std::uint64_t many(std::integer_sequence<unsigned, I...>) { return reg::mask<I...>::value; }
int main() { return many(std::make_integer_sequence<unsigned, 300>{}) == ~std::uint64_t{0} ? 0 : 1; }
