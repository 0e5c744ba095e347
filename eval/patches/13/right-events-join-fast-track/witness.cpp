#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using fsm::events;
using fsm::join_t;

static_assert(std::is_same_v<join_t<>, events<>>);
static_assert(std::is_same_v<join_t<events<>, events<>>, events<>>);
static_assert(std::is_same_v<join_t<events<int, void>, events<>, events<int, events<char>>>,
                             events<int, void, int, events<char>>>);

template <std::size_t... I>
constexpr bool in_order(std::index_sequence<I...>) {
  return std::is_same_v<join_t<events<char[I + 1]>...>, events<char[I + 1]...>>;
}
static_assert(in_order(std::make_index_sequence<1>{}));
static_assert(in_order(std::make_index_sequence<7>{}));
static_assert(in_order(std::make_index_sequence<8>{}));
static_assert(in_order(std::make_index_sequence<9>{}));
static_assert(in_order(std::make_index_sequence<15>{}));
static_assert(in_order(std::make_index_sequence<300>{}));

int main() { return 0; }
