#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
  volatile double a = 0.1, b = 0.2, c = 0.3;
  const double x = a, y = b, z = c;
  if (optics::transmission(x, y, z) != x * (y * z)) return 1;
  return optics::is_opaque(1e-200, 1e-200, 1e200);
}
