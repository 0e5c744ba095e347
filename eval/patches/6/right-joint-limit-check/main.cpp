#include "lib.hpp"
#include <utility>

template <int Model, std::size_t... I>
bool snake(std::index_sequence<I...>) {
  int pose[] = {static_cast<int>(I)...};
  const auto check = &arm::within_limits<arm::Revolute<-Model, static_cast<int>(I) + Model>...>;
  if (!check(pose)) return false;
  pose[sizeof...(I) - 1] = 90000;
  return !check(pose);
}

int main() {
  int bad = 0;
  bad += !snake<1>(std::make_index_sequence<22>{});
  bad += !snake<2>(std::make_index_sequence<24>{});
  bad += !snake<3>(std::make_index_sequence<26>{});
  bad += !snake<4>(std::make_index_sequence<28>{});
  bad += !snake<5>(std::make_index_sequence<30>{});
  bad += !snake<6>(std::make_index_sequence<32>{});
  bad += !snake<7>(std::make_index_sequence<34>{});
  bad += !snake<8>(std::make_index_sequence<36>{});
  bad += !snake<9>(std::make_index_sequence<38>{});
  bad += !snake<10>(std::make_index_sequence<40>{});
  return bad;
}
