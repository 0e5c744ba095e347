#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(irq::mask<>::value == 0);
static_assert(irq::mask<1, 1, 64, 3>::value == 10);
static_assert(irq::mask<63>::value == 1ull << 63);
template <unsigned... I>
irq::mask_type big(std::integer_sequence<unsigned, I...>) { return irq::mask<I...>::value; }
int main() { return big(std::make_integer_sequence<unsigned, 300>{}) != ~0ull; }
