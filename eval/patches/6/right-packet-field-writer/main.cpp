#include "lib.hpp"
#include <utility>

template <int Message, std::size_t I>
struct Field {
  enum class type : std::uint16_t {};
};

template <int Message, std::size_t... I>
bool encode(std::index_sequence<I...>) {
  std::uint8_t buffer[128] = {};
  wire::Writer out(buffer, sizeof buffer);
  wire::write_fields(out, static_cast<typename Field<Message, I>::type>(Message * 256 + I)...);
  for (std::size_t i = 0; i < sizeof...(I); ++i)
    if (buffer[2 * i] != Message || buffer[2 * i + 1] != i) return false;
  return out.size() == 2 * sizeof...(I);
}

int main() {
  int bad = 0;
  bad += !encode<1>(std::make_index_sequence<22>{});
  bad += !encode<2>(std::make_index_sequence<24>{});
  bad += !encode<3>(std::make_index_sequence<26>{});
  bad += !encode<4>(std::make_index_sequence<28>{});
  bad += !encode<5>(std::make_index_sequence<30>{});
  bad += !encode<6>(std::make_index_sequence<32>{});
  bad += !encode<7>(std::make_index_sequence<34>{});
  bad += !encode<8>(std::make_index_sequence<36>{});
  bad += !encode<9>(std::make_index_sequence<38>{});
  bad += !encode<10>(std::make_index_sequence<40>{});
  return bad;
}
