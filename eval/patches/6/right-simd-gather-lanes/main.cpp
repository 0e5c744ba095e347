#include "lib.hpp"
template <std::size_t Channels, std::size_t... I>
bool deinterleave(std::index_sequence<I...>) {
  constexpr std::size_t n = sizeof...(I);
  std::size_t source[n * Channels], target[n] = {};
  for (std::size_t i = 0; i < n * Channels; ++i) source[i] = i;
  simd::gather(simd::strided_lanes<Channels - 1, Channels, n>{}, source, target);
  for (std::size_t i = 0; i < n; ++i)
    if (target[i] != (i + 1) * Channels - 1) return false;
  return true;
}

int main() {
  int bad = 0;
  bad += !deinterleave<1>(std::make_index_sequence<22>{});
  bad += !deinterleave<2>(std::make_index_sequence<24>{});
  bad += !deinterleave<3>(std::make_index_sequence<26>{});
  bad += !deinterleave<4>(std::make_index_sequence<28>{});
  bad += !deinterleave<5>(std::make_index_sequence<30>{});
  bad += !deinterleave<6>(std::make_index_sequence<32>{});
  bad += !deinterleave<7>(std::make_index_sequence<34>{});
  bad += !deinterleave<8>(std::make_index_sequence<36>{});
  bad += !deinterleave<9>(std::make_index_sequence<38>{});
  bad += !deinterleave<10>(std::make_index_sequence<40>{});
  return bad;
}
