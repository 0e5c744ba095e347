#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I> bool run(std::index_sequence<I...>) {
  return frame::seal(T(I)...).parity == 128;
}
int main() {
  std::make_index_sequence<129> s;
  return !(run<int>(s) && run<unsigned char>(s) && run<long>(s));
}
