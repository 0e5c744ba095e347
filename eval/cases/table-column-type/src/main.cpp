#include "schema.hpp"

struct Date { int days; };
struct Money { long long cents; };
struct Code { char text[6]; };

using Orders = tbl::Schema<long, Date, Date, Code, int, Money, Money, float, char, Code, short, double, bool, Date,
                           Money, int, int, Code, float, unsigned, Money, char, long, Date>;
using Stock = tbl::Schema<Code, int, int, Money, Date, float, float, float, short, bool, Code, long, char, Money>;

template <typename S, std::size_t... Is>
static std::size_t CellBytes(std::size_t column, std::index_sequence<Is...>) {
  static constexpr std::size_t sizes[] = {sizeof(tbl::ColumnT<Is, S>)...};
  return column < sizeof...(Is) ? sizes[column] : 0;
}

std::size_t OrderCellBytes(std::size_t column) { return CellBytes<Orders>(column, Orders::Indices{}); }

std::size_t StockCellBytes(std::size_t column) { return CellBytes<Stock>(column, Stock::Indices{}); }

long long Total(const tbl::ColumnT<5, Orders>& net, const tbl::ColumnT<6, Orders>& tax) { return net.cents + tax.cents; }
