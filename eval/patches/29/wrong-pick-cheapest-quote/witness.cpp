#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
  const freight::quote a{700, 1}, b{500, 2}, c{500, 3};
  return freight::cheapest(a, b, c).carrier != 3;
}
