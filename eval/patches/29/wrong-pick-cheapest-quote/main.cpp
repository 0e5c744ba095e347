#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <int... I> int run(std::integer_sequence<int, I...>) {
  const freight::quote q[] = {{(I - 61) * (I - 61) + 500, I}...};
  return freight::cheapest(q[I]...).carrier;
}
int main() { return run(std::make_integer_sequence<int, 200>{}) != 61; }
