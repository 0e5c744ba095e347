#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t I, class R> concept has = requires { typename sql::column_t<I, R>; };
template <std::size_t> struct col {};
template <std::size_t... I> sql::row<col<I>...> make(std::index_sequence<I...>);
static_assert(!has<0, sql::row<>> && !has<2, sql::row<int, int>> && !has<0, int>);
static_assert(std::is_same_v<sql::column_t<1, sql::row<void, const int[2]>>, const int[2]>);
static_assert(std::is_same_v<sql::column_t<299, decltype(make(std::make_index_sequence<300>{}))>, col<299>>);

int main() {}
