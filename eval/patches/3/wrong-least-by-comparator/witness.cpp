// Fault: among equivalent least arguments the last is now returned, where it used to be the first, as in std::min.
#include "lib.hpp"

struct job { int priority; int id; };

int main() {
  const job a{5, 1}, b{2, 2}, c{7, 3}, d{2, 4};
  auto sooner = [](const job& x, const job& y) { return x.priority < y.priority; };
  return fnkit::min_by(sooner, a, b, c, d).id == 2 ? 0 : 1;
}
