#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

using web::chain;
using web::join_t;
static_assert(std::is_same_v<join_t<>, chain<>>);
static_assert(std::is_same_v<join_t<chain<>, chain<void, int&>, chain<>>, chain<void, int&>>);
static_assert(std::is_same_v<join_t<chain<chain<int>>, chain<int>>, chain<chain<int>, int>>);
template <std::size_t> struct h;
template <std::size_t... I>
constexpr bool ordered(std::index_sequence<I...>) { return std::is_same_v<join_t<chain<h<I>>...>, chain<h<I>...>>; }
template <std::size_t... N>
constexpr bool sizes() { return (ordered(std::make_index_sequence<N>{}) && ...); }
static_assert(sizes<1, 2, 7, 8, 9, 14, 15, 16, 300>());
int main() { return 0; }
