#include "lib.hpp"
#include <cstddef>
#include <utility>

template <int Block, std::size_t Id>
struct Value {
  constexpr explicit operator std::uint64_t() const { return Block * 100 + Id; }
};

template <int Block, std::size_t... I>
bool phi(std::index_sequence<I...>) {
  constexpr std::uint64_t number = gvn::value_number(gvn::Opcode::Phi, Value<Block, I>{}...);
  std::uint64_t expected = gvn::mix(sizeof...(I), 2);
  for (std::size_t i = 0; i < sizeof...(I); ++i) expected = gvn::mix(expected, Block * 100 + i);
  return number == expected;
}

int main() {
  int bad = 0;
  bad += !phi<1>(std::make_index_sequence<22>{});
  bad += !phi<2>(std::make_index_sequence<24>{});
  bad += !phi<3>(std::make_index_sequence<26>{});
  bad += !phi<4>(std::make_index_sequence<28>{});
  bad += !phi<5>(std::make_index_sequence<30>{});
  bad += !phi<6>(std::make_index_sequence<32>{});
  bad += !phi<7>(std::make_index_sequence<34>{});
  bad += !phi<8>(std::make_index_sequence<36>{});
  bad += !phi<9>(std::make_index_sequence<38>{});
  bad += !phi<10>(std::make_index_sequence<40>{});
  return bad;
}
