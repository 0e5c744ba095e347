#include "lib.hpp"
#include <utility>

template <std::size_t... I>
bool jumbo(std::index_sequence<I...>) {
  std::uint8_t buffer[sizeof...(I)] = {};
  wire::Writer out(buffer, sizeof buffer);
  wire::write_fields(out, static_cast<std::uint8_t>(I % 251)...);
  for (std::size_t i = 0; i < sizeof...(I); ++i)
    if (buffer[i] != i % 251) return false;
  return !out.overflowed();
}

int main() {
  std::uint8_t b[4] = {};
  wire::Writer out(b, sizeof b);
  wire::write_fields(out);
  if (out.size() != 0) return 1;
  wire::write_fields(out, true);
  if (out.size() != 1 || b[0] != 1) return 2;
  wire::write_fields(out, std::int16_t{-2}, std::uint32_t{0x0A0B0C0D});
  if (b[1] != 0xFF || b[2] != 0xFE || b[3] != 0x0A) return 3;
  if (out.size() != 7 || !out.overflowed()) return 4;
  wire::write_fields<std::uint8_t, std::uint16_t>(out, 1, 2);
  if (out.size() != 10) return 5;
  return jumbo(std::make_index_sequence<270>{}) ? 0 : 6;
}
