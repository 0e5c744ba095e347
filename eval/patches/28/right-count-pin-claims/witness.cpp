#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

constexpr board::pin a{1}, b{2};
static_assert(board::claims_v<a> == 0);
static_assert(board::is_free_v<a, b, b> && board::is_contended_v<a, a, b, a>);
static_assert(std::is_same_v<decltype(board::claims_v<a, b>), const std::size_t>);
template <std::size_t... I>
std::size_t big(std::index_sequence<I...>) { return board::claims_v<a, static_cast<board::pin>(I % 3)...>; }
int main() { return big(std::make_index_sequence<300>{}) != 100; }
