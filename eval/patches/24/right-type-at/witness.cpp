// Odd types survive, out of range is a soft failure, and 300 types work.
#include "lib.hpp"

template <std::size_t I, class L, class = void> constexpr bool has = false;
template <std::size_t I, class L> constexpr bool has<I, L, std::void_t<meta::at_t<I, L>>> = true;
using odd = meta::list<const void, int[3], int&&>;
static_assert(std::is_same_v<meta::at_t<0, odd>, const void> && std::is_same_v<meta::at_t<1, odd>, int[3]>);
static_assert(has<2, odd> && !has<3, odd> && !has<0, meta::list<>> && !has<0, int>);
template <std::size_t> struct tag;
template <std::size_t... I> meta::list<tag<I>...> make(std::index_sequence<I...>);
static_assert(std::is_same_v<meta::at_t<299, decltype(make(std::make_index_sequence<300>{}))>, tag<299>>);
int main() {}
