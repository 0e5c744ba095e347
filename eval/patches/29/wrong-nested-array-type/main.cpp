#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <class T> constexpr std::size_t outer = 0;
template <class T, std::size_t N> constexpr std::size_t outer<grid::row<T, N>> = N;
template <class T, std::size_t... I> bool run(std::index_sequence<I...>) {
  return outer<grid::nest_t<T, (I == 0 ? 4 : 1)...>> == 4;
}
int main() {
  std::make_index_sequence<160> s;
  return !(run<int>(s) && run<float>(s) && run<char>(s) && run<double>(s));
}
