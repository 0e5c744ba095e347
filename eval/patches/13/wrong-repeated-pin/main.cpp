#include "lib.hpp"
#include <utility>

template <unsigned... I>
constexpr std::uint64_t low(std::integer_sequence<unsigned, I...>) { return gpio::mask<I...>; }

static_assert(low(std::make_integer_sequence<unsigned, 32>{}) == 0xffffffffull);
static_assert(low(std::make_integer_sequence<unsigned, 48>{}) == 0xffffffffffffull);
static_assert(low(std::make_integer_sequence<unsigned, 64>{}) == ~0ull);
int main() { return 0; }
