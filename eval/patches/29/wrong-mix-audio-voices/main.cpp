#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I> int run(int k, std::index_sequence<I...>) {
  return mixer::mix(0, T(I * k)...);
}
int main() {
  std::make_index_sequence<150> s;
  return !(run<short>(1, s) == 11175 && run<int>(100, s) == 32767);
}
