#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

using tty::widest;
constexpr std::size_t huge = ~std::size_t{0};
static_assert(widest<0>() == 0);
static_assert(widest<9, 1, 2>() == 9);
static_assert(widest<1, 9, 2>() == 9);
static_assert(widest<4, 4>() == 4);
static_assert(widest<1, huge>() == huge);
static_assert(tty::column_width<>() == 2);
static_assert(noexcept(widest<1, 2>()));
static_assert(std::is_same_v<decltype(widest<1, 2>()), std::size_t>);

template <std::size_t... I>
constexpr std::size_t large(std::index_sequence<I...>) { return widest<I...>(); }

int main() { return large(std::make_index_sequence<280>{}) == 279 ? 0 : 1; }
