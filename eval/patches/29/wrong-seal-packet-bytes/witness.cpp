#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> bool run(std::index_sequence<I...>) {
  return frame::seal(I...).parity == 0;
}
int main() { return !run(std::make_index_sequence<300>{}); }
