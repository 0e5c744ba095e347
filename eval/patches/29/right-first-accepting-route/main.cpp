#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <int K> struct path {
  int id;
  bool operator()(const router::request& r) const { return r.method == K && r.path_id == id; }
};
template <int K, int... I> int run(std::integer_sequence<int, I...>) {
  return router::dispatch({K, 77}, path<K>{I}...);
}
int main() {
  std::make_integer_sequence<int, 120> s;
  return !(run<0>(s) == 77 && run<1>(s) == 77 && run<2>(s) == 77);
}
