// Inner padding is counted, tail padding is not, and 0 or 300 fields work.
#include "lib.hpp"

static_assert(layout::extent<> == 0);
static_assert(layout::extent<char, int, char> == 9 && layout::extent<char[3], short> == 6);
template <std::size_t... I>
constexpr std::size_t many(std::index_sequence<I...>) { return layout::extent<decltype(I)...>; }
int main() { return many(std::make_index_sequence<300>{}) == 300 * sizeof(std::size_t) ? 0 : 1; }
