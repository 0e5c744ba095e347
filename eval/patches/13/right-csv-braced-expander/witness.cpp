#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct Ticket {
  int* next;
  operator long long() const { return (*next)++; }
};

template <std::size_t... I>
void wide(std::string& out, std::index_sequence<I...>) {
  csv::append_row(out, static_cast<int>(I % 10)...);
}

int main() {
  std::string out;
  csv::append_row(out, 0);
  csv::append_row(out, "a", -2, std::string("bc"), "");
  int next = 1;
  csv::append_row(out, Ticket{&next}, Ticket{&next}, Ticket{&next});
  if (out != "0\na,-2,bc,\n1,2,3\n") return 1;
  out.clear();
  wide(out, std::make_index_sequence<270>{});
  return out.size() == 540 && out[538] == '9' ? 0 : 2;
}
