#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <int... I> bool run(std::integer_sequence<int, I...>) {
  using S = config::settings<config::option<I, 100 + I>..., config::option<3, 7>>;
  return S::template get<3> == 103 && S::template get<90> == 190 && S::template get<119> == 219 &&
         S::template get<500, -1> == -1 && S::template get<40, 8> == 140 && S::template get<0> == 100;
}
int main() { return !run(std::make_integer_sequence<int, 120>{}); }
