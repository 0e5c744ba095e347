#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t I, class S, class = void> constexpr bool has = false;
template <std::size_t I, class S> constexpr bool has<I, S, std::void_t<table::column_t<I, S>>> = true;
using S = table::schema<void, const int&, char[3]>;
static_assert(has<2, S> && !has<3, S> && !has<0, table::schema<>> && !has<0, int>);
static_assert(std::is_same_v<table::column_t<1, S>, const int&>);
template <std::size_t... I> table::schema<char[I + 1]...> big(std::index_sequence<I...>);
static_assert(sizeof(table::column_t<299, decltype(big(std::make_index_sequence<300>{}))>) == 300);
int main() {}
