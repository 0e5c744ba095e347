// Edges: qualified and odd column types, out-of-range detection, non-schemas, 300 columns.
#include "lib.hpp"
#include <type_traits>
#include <utility>

struct incomplete;
using odd = soa::schema<const int, int&, void, int[3], int(char), incomplete, soa::schema<>>;

static_assert(std::is_same_v<soa::column_t<0, odd>, const int>);
static_assert(std::is_same_v<soa::select_t<odd, 0, 1, 2, 3, 4, 5, 6>, odd>);
static_assert(std::is_same_v<soa::select_t<odd, 2, 2>, soa::schema<void, void>>);
static_assert(std::is_same_v<soa::select_t<odd>, soa::schema<>>);
static_assert(soa::has_column<odd, 6>);
static_assert(!soa::has_column<odd, 7>);
static_assert(!soa::has_column<odd, static_cast<std::size_t>(-1)>);
static_assert(!soa::has_column<soa::schema<>, 0>);
static_assert(!soa::has_column<int, 0>);
static_assert(!soa::has_column<const odd, 0>);

template <std::size_t... I>
soa::schema<char[I + 1]...> wide(std::index_sequence<I...>);
static_assert(std::is_same_v<soa::column_t<299, decltype(wide(std::make_index_sequence<300>{}))>, char[300]>);

int main() { return 0; }
