#include "lib.hpp"
template <int Level, std::size_t... I>
bool blur(std::index_sequence<I...>) {
  constexpr long n = sizeof...(I);
  const int weights[sizeof...(I)] = {static_cast<int>(I + 1)...};
  int pixels[sizeof...(I)];
  for (int& p : pixels) p = Level;
  return stencil::convolve(weights, pixels) == Level * n * (n + 1) / 2;
}

int main() {
  int bad = 0;
  bad += !blur<1>(std::make_index_sequence<22>{});
  bad += !blur<2>(std::make_index_sequence<24>{});
  bad += !blur<3>(std::make_index_sequence<26>{});
  bad += !blur<4>(std::make_index_sequence<28>{});
  bad += !blur<5>(std::make_index_sequence<30>{});
  bad += !blur<6>(std::make_index_sequence<32>{});
  bad += !blur<7>(std::make_index_sequence<34>{});
  bad += !blur<8>(std::make_index_sequence<36>{});
  bad += !blur<9>(std::make_index_sequence<38>{});
  bad += !blur<10>(std::make_index_sequence<40>{});
  return bad;
}
