#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
  auto r = probe::wait_ready<5>([seen = 0](std::size_t) mutable { return ++seen == 3; });
  return r.ready;
}
