#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int live = 0;
struct token { token() { ++live; } ~token() { --live; } };
struct sink {
  std::size_t next = 0;
  bool ok = true;
  token cell(std::size_t v) { ok = ok && v == next++ && live == 0; return {}; }
  void comma() {}
  void newline() {}
};
template <std::size_t... I> bool run(std::index_sequence<I...>) {
  sink s;
  return csv::write_row(s, I...) == sizeof...(I) && s.ok && s.next == sizeof...(I);
}
int main() { return !(run(std::make_index_sequence<1>{}) && run(std::make_index_sequence<300>{})); }
