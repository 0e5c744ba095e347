// Padding, over-aligned members, no members and 300 members give the same extent.
#include "lib.hpp"
#include <utility>

struct alignas(64) line { char c; };
template <std::size_t> using word = short;
template <std::size_t... I>
constexpr std::size_t wide(std::index_sequence<I...>) { return layout::extent<word<I>...>::value; }

static_assert(layout::extent<>::value == 0);
static_assert(layout::extent<char, int, char>::value == 9);
static_assert(layout::extent<char, line, char[3]>::value == 131);
static_assert(wide(std::make_index_sequence<300>{}) == 600);

int main() {}
