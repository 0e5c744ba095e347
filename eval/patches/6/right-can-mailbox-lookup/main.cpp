#include "lib.hpp"
#include <cstddef>
#include <utility>

template <std::uint32_t Ecu, std::size_t... I>
bool receive(std::index_sequence<I...>) {
  for (std::uint32_t i = 0; i < sizeof...(I); ++i)
    if (canbus::mailbox_of<(Ecu * 128 + 2 * I)...>(Ecu * 128 + 2 * i) != static_cast<int>(i)) return false;
  return !canbus::accepts<(Ecu * 128 + 2 * I)...>(canbus::Frame{Ecu * 128 + 1, 0, {}});
}

int main() {
  int bad = 0;
  bad += !receive<1>(std::make_index_sequence<22>{});
  bad += !receive<2>(std::make_index_sequence<24>{});
  bad += !receive<3>(std::make_index_sequence<26>{});
  bad += !receive<4>(std::make_index_sequence<28>{});
  bad += !receive<5>(std::make_index_sequence<30>{});
  bad += !receive<6>(std::make_index_sequence<32>{});
  bad += !receive<7>(std::make_index_sequence<34>{});
  bad += !receive<8>(std::make_index_sequence<36>{});
  bad += !receive<9>(std::make_index_sequence<38>{});
  bad += !receive<10>(std::make_index_sequence<40>{});
  return bad;
}
