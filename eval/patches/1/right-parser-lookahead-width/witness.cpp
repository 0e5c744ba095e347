// Edges: empty, nested, saturation at either end, widths of other types, a recursive grammar, 300 rules.
#include "lib.hpp"
#include <utility>

using namespace pegleg;
using a = literal<'a'>;
struct half { static constexpr std::size_t max_width = unbounded / 2 + 1; };
struct code_point { enum { max_width = 4 }; };
struct word { static constexpr int max_width = 2; };
struct group : seq<literal<'('>, star<group>, literal<')'>> {};

static_assert(seq<>::max_width == 0);
static_assert(seq<a>::max_width == 1);
static_assert(seq<seq<>, seq<a, a>, literal<>, a>::max_width == 3);
static_assert(seq<star<a>, a>::max_width == unbounded);
static_assert(seq<a, star<a>>::max_width == unbounded);
static_assert(seq<half, half, a>::max_width == unbounded);
static_assert(seq<half, a>::max_width == unbounded / 2 + 2);
static_assert(seq<code_point, const word>::max_width == 6);
static_assert(group::max_width == unbounded);

template <std::size_t... I>
constexpr std::size_t wide(std::index_sequence<I...>) { return seq<literal<char('a' + I % 26)>...>::max_width; }
static_assert(wide(std::make_index_sequence<300>{}) == 300);

int main() { return 0; }
