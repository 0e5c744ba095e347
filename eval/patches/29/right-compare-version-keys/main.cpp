#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N> bool run() {
  version::key<N> a{}, b{};
  b.part[N - 2] = 1;
  return a < b && !(b < a);
}
int main() { return !(run<100>() && run<150>() && run<200>() && run<250>()); }
