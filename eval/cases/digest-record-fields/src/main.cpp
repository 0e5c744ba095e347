#include "record.hpp"

template <unsigned N>
struct version {
  constexpr operator unsigned() const { return N; }
};

template <unsigned V>
constexpr unsigned fingerprint() {
  digest::rolling_hash h;
  digest::write_record(h, 'h', 'd', 'r', 1u, 4, 4, 8u, 'k', 2, 16u, 'v', 3, 32u, true, 'c', 7, 9u, 'e', 0, version<V>{});
  return h.state;
}

template <unsigned... V>
constexpr unsigned known[] = {fingerprint<V>()...};

unsigned layout_id(unsigned v) { return known<1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16>[v % 16]; }

unsigned key_hash(unsigned table, unsigned row) {
  digest::rolling_hash h;
  digest::write_record(h, table, row);
  return h.state;
}
