#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, class = void> constexpr bool has = false;
template <class T> constexpr bool has<T, std::void_t<typename T::type>> = true;
template <std::size_t> struct ev;
template <std::size_t... I> bool run(std::index_sequence<I...>) {
  return std::is_same_v<fsm::join_t<fsm::events<ev<I>>...>, fsm::events<ev<I>...>>;
}
using E = fsm::events<>;
static_assert(!has<fsm::join<>> && !has<fsm::join<E, E, E, int, E, E, E, E>>);
static_assert(std::is_same_v<fsm::join_t<E, E, E, E, E, E, fsm::events<void>, E>, fsm::events<void>>);
int main() { return !run(std::make_index_sequence<300>{}); }
