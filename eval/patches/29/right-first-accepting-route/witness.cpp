#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int calls = 0;
struct from {
  int id;
  bool operator()(const router::request& r) & { ++calls; return id >= r.path_id; }
};
template <int... I> int run(int p, std::integer_sequence<int, I...>) {
  return router::dispatch({0, p}, from{I}...);
}
static_assert(router::dispatch({0, 0}) == -1);
int main() {
  std::make_integer_sequence<int, 300> s;
  return !(run(4, s) == 4 && calls == 5 && run(999, s) == -1 && calls == 305);
}
