#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct ev;
template <std::size_t B, std::size_t... I> bool run(std::index_sequence<I...>) {
  return std::is_same_v<fsm::join_t<fsm::events<ev<B + I>>...>, fsm::events<ev<B + I>...>>;
}
int main() {
  std::make_index_sequence<151> s;
  return !(run<0>(s) && run<1>(s) && run<2>(s) && run<3>(s));
}
