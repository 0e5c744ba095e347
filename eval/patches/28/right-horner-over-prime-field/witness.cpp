#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(gf::evaluate<1, 2, 3>(10) == 321);
static_assert(gf::evaluate<998244354>(7) == 1);
template <std::uint32_t... I>
constexpr std::uint32_t big(std::integer_sequence<std::uint32_t, I...>) { return gf::evaluate<I...>(1); }
int main() { return big(std::make_integer_sequence<std::uint32_t, 300>{}) != 44850; }
