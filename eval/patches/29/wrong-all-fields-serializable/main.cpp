#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N> struct f { char c[N]; };
template <class T, std::size_t... I> bool run(std::index_sequence<I...>) {
  return archive::strategy_for<f<I % 4 + 1>..., T> == archive::strategy::bytewise;
}
int main() {
  std::make_index_sequence<150> s;
  return !(run<int>(s) && run<double>(s) && !run<f<100>>(s));
}
