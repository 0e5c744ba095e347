#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <int K> struct add {
  int n;
  void operator()(pipeline::context& c) const { c.work += n * K; }
};
template <int K, int... I> bool go(std::integer_sequence<int, I...>) {
  pipeline::context c;
  pipeline::run(c, add<K>{I}...);
  return c.work == 7140 * K && c.depth == 0;
}
int main() {
  std::make_integer_sequence<int, 120> s;
  return !(go<1>(s) && go<2>(s) && go<3>(s));
}
