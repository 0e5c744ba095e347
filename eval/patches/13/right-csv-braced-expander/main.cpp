#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t Id>
struct Counter {
  operator long long() const { return Id % 10; }
};

template <std::size_t Table, std::size_t... I>
void dump(std::string& out, std::index_sequence<I...>) {
  csv::append_row(out, Counter<Table + I>{}...);
}

template <std::size_t... Table>
void dump_all(std::string& out, std::index_sequence<Table...>) {
  (dump<Table>(out, std::make_index_sequence<40>{}), ...);
}

int main() {
  std::string out;
  dump_all(out, std::make_index_sequence<20>{});
  return out.size() == 20 * 80 && out.compare(0, 6, "0,1,2,") == 0 ? 0 : 1;
}
