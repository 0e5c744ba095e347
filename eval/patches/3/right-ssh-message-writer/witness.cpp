// Edges: no fields, order, arrays, a field that cannot be copied, a throwing codec, 300 fields.
#include "lib.hpp"
#include <utility>

struct Pinned {
  explicit Pinned(std::uint8_t x) : v(x) {}
  Pinned(const Pinned&) = delete;
  std::uint8_t v;
};
struct Bad {};
namespace sshwire {
template <> struct codec<Pinned> { static int put(Writer& w, const Pinned& p) { w.byte(p.v); return 1; } };
template <> struct codec<Bad> { static void put(Writer&, const Bad&) { throw 7; } };
}

template <std::size_t... I> std::size_t many(sshwire::Writer& w, std::index_sequence<I...>) {
  return sshwire::write_message(w, 1, (I % 3 == 0)...);
}

int main() {
  std::uint8_t b[512] = {};
  sshwire::Writer w{b, sizeof b};
  if (sshwire::write_message(w, 21) != 1 || b[0] != 21) return 1;
  w.size = 0;
  if (sshwire::write_message(w, 5, "ab", Pinned(9), true) != 9) return 2;
  if (b[4] != 2 || b[5] != 'a' || b[6] != 'b' || b[7] != 9 || b[8] != 1) return 3;
  w.size = 0;
  try { sshwire::write_message(w, 5, true, Bad{}, true); return 4; } catch (int) {}
  if (w.size != 2) return 5;
  w.size = 0;
  if (many(w, std::make_index_sequence<300>{}) != 301) return 6;
  for (int i = 0; i < 300; ++i) if (b[i + 1] != (i % 3 == 0 ? 1 : 0)) return 7;
  return 0;
}
