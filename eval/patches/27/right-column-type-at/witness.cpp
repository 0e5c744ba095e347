#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t I, class R> concept has = requires { typename db::column_t<I, R>; };
template <std::size_t... I> db::row<char[I + 1]...> make(std::index_sequence<I...>);
static_assert(!has<0, db::row<>> && !has<2, db::row<int, int>> && !has<0, int>);
static_assert(std::is_same_v<db::column_t<1, db::row<int&, const void>>, const void>);
static_assert(sizeof(db::column_t<299, decltype(make(std::make_index_sequence<300>{}))>) == 300);
int main() { return 0; }
