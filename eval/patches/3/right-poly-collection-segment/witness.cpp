// Edges: no segments, absent and repeated types, qualifiers, odd types, 300 segments.
#include "lib.hpp"
#include <utility>

using polycol::no_segment;
using polycol::segment_of_v;
struct incomplete;
struct base {};
struct derived : base {};

static_assert(segment_of_v<int> == no_segment);
static_assert(segment_of_v<int, int> == 0);
static_assert(segment_of_v<int, char> == no_segment);
static_assert(segment_of_v<int, char, int, long, int> == 1);
static_assert(segment_of_v<int, const int, int&, volatile int, int> == 3);
static_assert(segment_of_v<base, derived> == no_segment);
static_assert(segment_of_v<void, incomplete, int[], int(), void> == 3);
static_assert(std::is_same_v<decltype(segment_of_v<int, int>), const std::size_t>);
static_assert(!polycol::segment_map<>::stores<int>());

template <std::size_t... I>
constexpr std::size_t wide(std::index_sequence<I...>) { return segment_of_v<char[290], char[I + 1]...>; }
static_assert(wide(std::make_index_sequence<300>{}) == 289);

int main() { return 0; }
