#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using namespace sql;
struct opaque;
using odd = row<const int, void, int&&, char[3], int(long), opaque>;
static_assert(std::is_same_v<column_t<0, odd>, const int>);
static_assert(std::is_same_v<column_t<1, odd>, void>);
static_assert(std::is_same_v<column_t<2, odd>, int&&>);
static_assert(std::is_same_v<column_t<3, odd>, char[3]>);
static_assert(std::is_same_v<column_t<4, odd>, int(long)>);
static_assert(std::is_same_v<column_t<5, odd>, opaque>);

template <std::size_t>
struct tag {};
template <std::size_t... I>
row<tag<I>...> wide(std::index_sequence<I...>);
static_assert(std::is_same_v<column_t<299, decltype(wide(std::make_index_sequence<300>{}))>, tag<299>>);

int main() { return 0; }
