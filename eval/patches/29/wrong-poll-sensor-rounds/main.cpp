#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
  auto a = probe::wait_ready<200>([](std::size_t n) { return n == 150; });
  auto b = probe::wait_ready<200>([](std::size_t) { return false; });
  auto c = probe::wait_ready<200>([](std::size_t n) { return n * n > 99; });
  return !(a.attempts == 151 && !b.ready && b.attempts == 200 && c.attempts == 11);
}
