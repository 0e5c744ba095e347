// Edges: no labels, order of calls, user hashes, narrow results, no copies, arrays, 300 labels.
#include "lib.hpp"
#include <cstddef>
#include <utility>

static int trace = 0;

struct tenant {
  int id;
  explicit tenant(int i) : id(i) {}
  tenant(const tenant&) = delete;
};

namespace tally {
template <>
struct label_hash<tenant> {
  static int of(const tenant& t) {
    trace = trace * 10 + t.id;
    return -t.id;
  }
};
template <std::size_t N>
struct label_hash<char[N]> {
  static constexpr std::uint64_t of(const char (&)[N]) { return N; }
};
}  // namespace tally

constexpr std::uint64_t step(std::uint64_t s, std::uint64_t h) { return (s ^ h) * 1099511628211ull; }

template <std::size_t... I>
std::uint64_t many(std::index_sequence<I...>) {
  return tally::fingerprint(5, I...);
}

static_assert(tally::fingerprint(42) == 42);
static_assert(tally::fingerprint(1, 2, 3) == step(step(1, 2), 3));
static_assert(tally::fingerprint(1, "abc") == step(1, 4));
static_assert(tally::fingerprint(1, std::string_view("a"), true) == step(step(1, 97), 1));

int main() {
  tenant a(1);
  const tenant b(2);
  const std::uint64_t got = tally::fingerprint(9, a, b, tenant(3));
  if (trace != 123) return 1;
  if (got != step(step(step(9, ~0ull), ~1ull), ~2ull)) return 2;
  std::uint64_t want = 5;
  for (std::size_t i = 0; i < 300; ++i) want = step(want, i);
  return many(std::make_index_sequence<300>{}) == want ? 0 : 3;
}
