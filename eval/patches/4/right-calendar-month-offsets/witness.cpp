// Edges: no months, month 0, past the end, an empty month, 260 periods.
#include "lib.hpp"
#include <type_traits>
#include <utility>
using namespace almanac;

static_assert(year_pattern<>::days == 0);
static_assert(year_pattern<>::days_before<3> == 0);
static_assert(common_year::days == 365 && leap_year::days == 366);
static_assert(common_year::days_before<0> == 0);
static_assert(common_year::days_before<12> == 365);
static_assert(common_year::days_before<static_cast<std::size_t>(-1)> == 365);
static_assert(year_pattern<30, 0, 29>::days_before<3> == 59);
static_assert(std::is_same_v<decltype(common_year::days), const unsigned>);

template <std::size_t... I> year_pattern<(I % 5 == 4 ? 3u : 1u)...> trading(std::index_sequence<I...>);
using trading_year = decltype(trading(std::make_index_sequence<260>{}));
static_assert(trading_year::days == 364);

int main() { return day_of_year<leap_year, 2>(1) == 61 ? 0 : 1; }
