#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I> std::size_t run(std::index_sequence<I...>) {
  return async::values_t<std::conditional_t<I % 3 == 0, void, T>...>::size;
}
int main() {
  std::make_index_sequence<150> s;
  return run<int>(s) + run<double>(s) + run<const char*>(s) + run<long>(s) != 400;
}
