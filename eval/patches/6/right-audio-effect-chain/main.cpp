#include "lib.hpp"
template <int Amount>
struct Bias {
  float process(float x) const { return x + Amount; }
};

template <int Amount, std::size_t... I>
bool render(std::index_sequence<I...>) {
  std::array<Bias<Amount>, sizeof...(I)> chain{};
  return rack::run_chain(chain, 1.0f) == static_cast<float>(1 + Amount * sizeof...(I));
}

int main() {
  int bad = 0;
  bad += !render<1>(std::make_index_sequence<22>{});
  bad += !render<2>(std::make_index_sequence<24>{});
  bad += !render<3>(std::make_index_sequence<26>{});
  bad += !render<4>(std::make_index_sequence<28>{});
  bad += !render<5>(std::make_index_sequence<30>{});
  bad += !render<6>(std::make_index_sequence<32>{});
  bad += !render<7>(std::make_index_sequence<34>{});
  bad += !render<8>(std::make_index_sequence<36>{});
  bad += !render<9>(std::make_index_sequence<38>{});
  bad += !render<10>(std::make_index_sequence<40>{});
  return bad;
}
