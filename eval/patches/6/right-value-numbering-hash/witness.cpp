#include "lib.hpp"
#include <cstddef>
#include <utility>

using gvn::hash_operands;
using gvn::mix;

static_assert(hash_operands(9) == 9);
static_assert(hash_operands(9, -1) == mix(9, ~0ull));
static_assert(hash_operands(9, 'a', true, 2.75) == mix(mix(mix(9, 'a'), 1), 2));
static_assert(gvn::value_number(gvn::Opcode::Call) == mix(0, 3));

struct Ticket {
  unsigned* next;
  explicit operator std::uint64_t() const { return (*next)++; }
};

template <std::size_t... I>
bool wide(std::index_sequence<I...>) {
  constexpr std::uint64_t got = hash_operands(1, I...);
  std::uint64_t expected = 1;
  for (std::size_t i = 0; i < sizeof...(I); ++i) expected = mix(expected, i);
  return got == expected;
}

int main() {
  unsigned next = 4;
  const Ticket t{&next};
  if (hash_operands(0, t, t, t) != mix(mix(mix(0, 4), 5), 6) || next != 7) return 1;
  return wide(std::make_index_sequence<270>{}) ? 0 : 2;
}
