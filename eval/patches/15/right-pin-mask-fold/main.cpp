#include "lib.hpp"
#include <utility>

template <unsigned First, unsigned... I>
constexpr bool bus(std::integer_sequence<unsigned, I...>) {
  constexpr std::uint64_t got = gpio::mask<(First + I)...>();
  return got == (std::uint64_t{0xffffffffu} << First);
}
template <unsigned... First>
constexpr bool buses(std::integer_sequence<unsigned, First...>) {
  return (bus<First>(std::make_integer_sequence<unsigned, 32>{}) && ...);
}

int main() { return buses(std::make_integer_sequence<unsigned, 33>{}) ? 0 : 1; }
