#include "lib.hpp"
#include <type_traits>
#include <utility>

struct incomplete;
using odd = orm::row<void, const int, int&&, char[3], int(long), incomplete>;
static_assert(std::is_same_v<orm::column_t<0, odd>, void>);
static_assert(std::is_same_v<orm::column_t<1, odd>, const int>);
static_assert(std::is_same_v<orm::column_t<2, odd>, int&&>);
static_assert(std::is_same_v<orm::column_t<3, odd>, char[3]>);
static_assert(std::is_same_v<orm::column_t<4, odd>, int(long)>);
static_assert(std::is_same_v<orm::column_t<5, odd>, incomplete>);
static_assert(std::is_same_v<orm::column_t<0, orm::row<int>>, int>);

template <std::size_t> struct tag;
template <std::size_t... I> orm::row<tag<I>...> wide(std::index_sequence<I...>);
static_assert(std::is_same_v<orm::column_t<299, decltype(wide(std::make_index_sequence<300>{}))>, tag<299>>);

int main() { return 0; }
