// Edges: an empty list, repeated and odd types, order, a registrar that throws, 300 types.
#include "lib.hpp"
#include <type_traits>
#include <utility>

struct incomplete;
template <class T> struct is_plain_int { bool run() { return std::is_same_v<T, int>; } };

struct recorder final : tinytest::registrar {
  std::size_t count = 0, limit = 1000;
  bool ordered = true;
  bool results[300] = {};
  void add(const char*, std::size_t index, tinytest::test_body body) override {
    if (count == limit) throw 1;
    ordered = ordered && index == count;
    results[count++] = body();
  }
};

template <std::size_t... I>
tinytest::types<std::integral_constant<std::size_t, I>...> many(std::index_sequence<I...>) { return {}; }

int main() {
  using tinytest::add_typed_test;
  using tinytest::types;
  recorder none, odd, full, wide;
  add_typed_test<is_plain_int>(none, "none", types<>{});
  if (none.count != 0) return 1;
  add_typed_test<is_plain_int>(odd, "odd", types<int, const int, int&, void, incomplete, int[2], types<int>, int>{});
  if (odd.count != 8 || !odd.ordered) return 2;
  for (int i = 0; i < 8; ++i)
    if (odd.results[i] != (i == 0 || i == 7)) return 3;
  full.limit = 2;
  try {
    add_typed_test<is_plain_int>(full, "full", types<int, char, long, short>{});
    return 4;
  } catch (int) {
  }
  if (full.count != 2) return 5;
  add_typed_test<is_plain_int>(wide, "wide", many(std::make_index_sequence<300>{}));
  return wide.count == 300 && wide.ordered ? 0 : 6;
}
