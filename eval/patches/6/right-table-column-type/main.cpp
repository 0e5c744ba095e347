#include "lib.hpp"
#include <type_traits>
#include <utility>

template <int Table, std::size_t Id>
struct Column {};

template <int Table, std::size_t... I>
bool query(std::index_sequence<I...>) {
  using S = rowstore::Schema<Column<Table, I>...>;
  constexpr std::size_t last = sizeof...(I) - 1;
  return std::is_same_v<rowstore::select_t<S, last, 3, 17, 12>,
                        rowstore::Schema<Column<Table, last>, Column<Table, 3>, Column<Table, 17>, Column<Table, 12>>>;
}

int main() {
  int bad = 0;
  bad += !query<1>(std::make_index_sequence<22>{});
  bad += !query<2>(std::make_index_sequence<24>{});
  bad += !query<3>(std::make_index_sequence<26>{});
  bad += !query<4>(std::make_index_sequence<28>{});
  bad += !query<5>(std::make_index_sequence<30>{});
  bad += !query<6>(std::make_index_sequence<32>{});
  bad += !query<7>(std::make_index_sequence<34>{});
  bad += !query<8>(std::make_index_sequence<36>{});
  bad += !query<9>(std::make_index_sequence<38>{});
  bad += !query<10>(std::make_index_sequence<40>{});
  return bad;
}
