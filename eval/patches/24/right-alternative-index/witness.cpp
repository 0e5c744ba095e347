// The first duplicate wins, qualifiers matter, absence is npos, and 300 types work.
#include "lib.hpp"

static_assert(alt::index_of<int, const int, int&, int, int> == 2);
static_assert(alt::index_of<int> == alt::npos && alt::index_of<void, int, char> == alt::npos);
template <std::size_t> struct tag;
template <std::size_t... I>
constexpr std::size_t many(std::index_sequence<I...>) { return alt::index_of<tag<299>, tag<I>...>; }
int main() { return many(std::make_index_sequence<300>{}) == 299 ? 0 : 1; }
