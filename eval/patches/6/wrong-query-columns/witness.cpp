// Fault: the fold's operator+ is open to ADL, so a user's own operator+ on rows hijacks the join.
#include "lib.hpp"

#include <type_traits>

namespace shop {
struct Price {};
using Prices = sql::Row<Price>;

// UNION ALL of two price lists.
inline Prices operator+(Prices, Prices) { return {}; }
}  // namespace shop

static_assert(std::is_same_v<sql::join_t<shop::Prices, shop::Prices>, sql::Row<shop::Price, shop::Price>>);

int main() {}
