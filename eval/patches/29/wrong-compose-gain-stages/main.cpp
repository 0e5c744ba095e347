#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I> bool run(std::index_sequence<I...>) {
  return optics::output_power(3.0, T(I % 2 ? 2.0 : 0.5)...) == 3.0;
}
int main() {
  std::make_index_sequence<160> s;
  return !(run<float>(s) && run<double>(s));
}
