// Edges: no fields, order, constant evaluation, arrays, uncopyable fields, a throwing hasher, 300 fields.
#include "lib.hpp"
#include <utility>

struct pinned {
  int id;
  explicit pinned(int i) : id(i) {}
  pinned(const pinned&) = delete;
};
static int trail = 0;

namespace flathash {
template <>
struct hasher<pinned> {
  std::size_t operator()(const pinned& p) const {
    if (p.id == 9) throw 9;
    trail = trail * 10 + p.id;
    return static_cast<std::size_t>(p.id);
  }
};
template <std::size_t N>
struct hasher<char[N]> {
  constexpr std::size_t operator()(const char (&)[N]) const { return N; }
};
}  // namespace flathash

using flathash::hash_fields;
using flathash::mix;
static_assert(hash_fields(7) == 7);
static_assert(hash_fields(7, 1, 'a') == mix(mix(7, 1), 'a'));
static_assert(hash_fields(0, "ab", "cdef") == mix(mix(0, 3), 5));

template <std::size_t... I>
std::size_t wide(std::index_sequence<I...>) { return hash_fields(1, I...); }

int main() {
  pinned a(1), b(2), c(3), bad(9);
  if (hash_fields(0, a, b, c) != mix(mix(mix(0, 1), 2), 3) || trail != 123) return 1;
  trail = 0;
  try {
    hash_fields(0, b, bad, c);
    return 2;
  } catch (int) {
  }
  if (trail != 2) return 3;
  std::size_t want = 1;
  for (std::size_t i = 0; i < 300; ++i) want = mix(want, i);
  return wide(std::make_index_sequence<300>{}) == want ? 0 : 4;
}
