#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

using histogram::valid_edges;
template <long... I> bool run(std::integer_sequence<long, I...>) {
  return valid_edges<I...>::value && !valid_edges<I..., 299>::value;
}
static_assert(valid_edges<>::value && valid_edges<4>::value && valid_edges<-9, -2>::value);
static_assert(std::is_same_v<valid_edges<1, 1>, std::false_type>);
int main() { return !run(std::make_integer_sequence<long, 300>{}); }
