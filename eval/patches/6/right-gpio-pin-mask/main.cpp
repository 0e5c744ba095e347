#include "lib.hpp"
#include <cstddef>
#include <utility>

template <unsigned Low, std::size_t... I>
bool drive_bus(std::index_sequence<I...>) {
  gpio::Port port;
  port.set<(Low + I)...>();
  if (port.output != ((std::uint64_t{1} << sizeof...(I)) - 1) << Low) return false;
  port.clear<(Low + sizeof...(I) - 1 - I)...>();
  return port.output == 0;
}

int main() {
  int bad = 0;
  bad += !drive_bus<1>(std::make_index_sequence<22>{});
  bad += !drive_bus<2>(std::make_index_sequence<24>{});
  bad += !drive_bus<3>(std::make_index_sequence<26>{});
  bad += !drive_bus<4>(std::make_index_sequence<28>{});
  bad += !drive_bus<5>(std::make_index_sequence<30>{});
  bad += !drive_bus<6>(std::make_index_sequence<32>{});
  bad += !drive_bus<7>(std::make_index_sequence<34>{});
  bad += !drive_bus<8>(std::make_index_sequence<36>{});
  bad += !drive_bus<9>(std::make_index_sequence<38>{});
  bad += !drive_bus<10>(std::make_index_sequence<40>{});
  return bad;
}
