#include "lib.hpp"
#include <utility>

// A bond whose coupon equals the discount rate trades at par.
template <int Percent, std::size_t... I>
bool at_par(std::index_sequence<I...>) {
  constexpr std::size_t n = sizeof...(I);
  constexpr std::array<bonds::Cents, n> flows{{(Percent * 1000 + (I + 1 == n ? 100000 : 0))...}};
  static_assert(bonds::present_value(flows, Percent * 100) == 100000);
  return bonds::worth_buying(flows, Percent * 100, 99999);
}

int main() {
  int bad = 0;
  bad += !at_par<1>(std::make_index_sequence<22>{});
  bad += !at_par<2>(std::make_index_sequence<24>{});
  bad += !at_par<3>(std::make_index_sequence<26>{});
  bad += !at_par<4>(std::make_index_sequence<28>{});
  bad += !at_par<5>(std::make_index_sequence<30>{});
  bad += !at_par<6>(std::make_index_sequence<32>{});
  bad += !at_par<7>(std::make_index_sequence<34>{});
  bad += !at_par<8>(std::make_index_sequence<36>{});
  bad += !at_par<9>(std::make_index_sequence<38>{});
  bad += !at_par<10>(std::make_index_sequence<40>{});
  return bad;
}
