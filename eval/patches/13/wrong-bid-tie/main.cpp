#include "lib.hpp"
#include <utility>

template <int... I>
constexpr int round_of(std::integer_sequence<int, I...>) { return auction::best((I * 7 % 64)...); }

static_assert(round_of(std::make_integer_sequence<int, 64>{}) == 63);
static_assert(auction::meets_reserve(5, 1, 9, 3));
int main() { return 0; }
