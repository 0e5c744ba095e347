#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct Incomplete;
using Odd = orm::row<const int, void, int&&, char[3], int(long), Incomplete, orm::row<>>;

static_assert(std::is_same_v<orm::column_t<0, Odd>, const int>);
static_assert(std::is_same_v<orm::column_t<1, Odd>, void>);
static_assert(std::is_same_v<orm::column_t<2, Odd>, int&&>);
static_assert(std::is_same_v<orm::column_t<3, Odd>, char[3]>);
static_assert(std::is_same_v<orm::column_t<4, Odd>, int(long)>);
static_assert(std::is_same_v<orm::column_t<5, Odd>, Incomplete>);
static_assert(std::is_same_v<orm::column_t<6, Odd>, orm::row<>>);

template <std::size_t... I>
orm::row<char[I + 1]...> wide(std::index_sequence<I...>);
static_assert(std::is_same_v<orm::column_t<299, decltype(wide(std::make_index_sequence<300>{}))>, char[300]>);

int main() { return 0; }
