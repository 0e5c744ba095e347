#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct Signal {};

template <std::size_t Machine, std::size_t... I>
constexpr bool alphabet(std::index_sequence<I...>) {
  return std::is_same_v<fsm::join_t<fsm::events<Signal<Machine + I>>...>, fsm::events<Signal<Machine + I>...>>;
}

template <std::size_t... Machine>
constexpr bool machines(std::index_sequence<Machine...>) {
  return (alphabet<Machine>(std::make_index_sequence<64>{}) && ...);
}

static_assert(machines(std::make_index_sequence<20>{}));

int main() { return 0; }
