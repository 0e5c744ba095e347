#include "encodings.hpp"

using trades = tbl::schema<long, int, double, double, char, short, int, long, float, float, char, int,
                           double, short, long, char, int, float, double, bool>;
using quotes = tbl::schema<long, short, float, float, int, int, char, double, double, long, bool, short,
                           int, char, float, long, double, int, short, unsigned>;

template <typename S, tbl::index_t... I>
tbl::index_t width(unsigned column) {
  constexpr tbl::index_t widths[] = {sizeof(tbl::column_t<I, S>)...};
  return widths[column % sizeof...(I)];
}

template <typename S>
tbl::index_t any_width(unsigned column) {
  return width<S, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19>(column);
}

tbl::index_t trade_width(unsigned column) { return any_width<trades>(column); }
tbl::index_t quote_width(unsigned column) { return any_width<quotes>(column); }
