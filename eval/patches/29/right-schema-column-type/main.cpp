#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct col {};
template <std::size_t... I> bool run(std::index_sequence<I...>) {
  using S = orm::schema<col<I>...>;
  return (std::is_same_v<orm::column_t<I, S>, col<I>> && ...);
}
int main() { return !run(std::make_index_sequence<70>{}); }
