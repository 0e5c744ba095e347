#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct tally {
  long sum = 0, commas = 0;
  void cell(long v) { sum += v; }
  void comma() { ++commas; }
  void newline() {}
};
template <class T, std::size_t... I> bool run(std::index_sequence<I...>) {
  tally t;
  csv::write_row(t, T(I)...);
  return t.sum == 7140 && t.commas == 119;
}
int main() {
  std::make_index_sequence<120> s;
  return !(run<int>(s) && run<long>(s) && run<short>(s));
}
