// Edges: unusual column types, indices out of range, things that are no row, 300 columns.
#include "lib.hpp"
#include <utility>

using quarry::column_t;
using quarry::row;

template <std::size_t I, class R, class = void> struct has : std::false_type {};
template <std::size_t I, class R> struct has<I, R, std::void_t<column_t<I, R>>> : std::true_type {};

struct opaque;
using odd = row<void, const int, int&&, char[3], opaque, int(int), const int>;
static_assert(std::is_same_v<column_t<0, odd>, void>);
static_assert(std::is_same_v<column_t<1, odd>, const int>);
static_assert(std::is_same_v<column_t<2, odd>, int&&>);
static_assert(std::is_same_v<column_t<3, odd>, char[3]>);
static_assert(std::is_same_v<column_t<4, odd>, opaque>);
static_assert(std::is_same_v<column_t<5, odd>, int(int)>);
static_assert(has<6, odd>::value && !has<7, odd>::value && !has<std::size_t(-1), odd>::value);
static_assert(!has<0, row<>>::value && !has<0, int>::value && !has<0, const odd>::value);

template <std::size_t N> struct col {};
template <std::size_t... Is> row<col<Is>...> wide(std::index_sequence<Is...>);
static_assert(std::is_same_v<column_t<299, decltype(wide(std::make_index_sequence<300>{}))>, col<299>>);

int main() { return 0; }
