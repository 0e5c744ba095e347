// Odd types survive, a bad index is a soft failure, and 300 elements work.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t I, class L, class = void>
constexpr bool has = false;
template <std::size_t I, class L>
constexpr bool has<I, L, std::void_t<tl::at_t<I, L>>> = true;

using L = tl::list<const void, int[3], int&&, int(char)>;
static_assert(std::is_same_v<tl::at_t<0, L>, const void>);
static_assert(std::is_same_v<tl::at_t<1, L>, int[3]>);
static_assert(std::is_same_v<tl::at_t<2, L>, int&&>);
static_assert(has<3, L> && !has<4, L> && !has<0, tl::list<>> && !has<0, int>);

template <std::size_t... I>
tl::list<char[I + 1]...> many(std::index_sequence<I...>);
static_assert(sizeof(tl::at_t<299, decltype(many(std::make_index_sequence<300>{}))>) == 300);

int main() {}
