#include "lib.hpp"
#include <utility>

template <long long Unit, std::size_t... I>
bool latency(std::index_sequence<I...>) {
  metrics::Histogram<(Unit * static_cast<long long>(I * I))...> h;
  h.observe(Unit * 25);
  h.observe(1000000);
  return h.counts[5] == 1 && h.counts[sizeof...(I)] == 1;
}

int main() {
  int bad = 0;
  bad += !latency<1>(std::make_index_sequence<22>{});
  bad += !latency<2>(std::make_index_sequence<24>{});
  bad += !latency<3>(std::make_index_sequence<26>{});
  bad += !latency<4>(std::make_index_sequence<28>{});
  bad += !latency<5>(std::make_index_sequence<30>{});
  bad += !latency<6>(std::make_index_sequence<32>{});
  bad += !latency<7>(std::make_index_sequence<34>{});
  bad += !latency<8>(std::make_index_sequence<36>{});
  bad += !latency<9>(std::make_index_sequence<38>{});
  bad += !latency<10>(std::make_index_sequence<40>{});
  return bad;
}
