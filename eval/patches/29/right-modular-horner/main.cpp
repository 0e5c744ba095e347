#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N> bool run() {
  std::array<std::uint32_t, N> c{};
  c.fill(2);
  return shamir::polynomial<N>(c)(1) == 2 * N;
}
int main() { return !(run<128>() && run<160>() && run<200>() && run<240>()); }
