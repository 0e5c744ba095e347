#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
  const mixer::sample loud = 30000, inverse = -30000;
  return mixer::mix(loud, loud, inverse) != 2767;
}
