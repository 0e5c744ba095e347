#include "lib.hpp"
#include <cstddef>
#include <utility>

struct stamp { int year, month, day, hour, minute, second, milli, seq; };
using S = stamp;
constexpr S early{2024, 3, 9, 12, 30, 5, 0, 1}, late{2024, 3, 9, 12, 30, 5, 0, 2};
using by_time = sorting::order_by<&S::year, &S::month, &S::day, &S::hour, &S::minute, &S::second, &S::milli, &S::seq>;
using by_clock = sorting::order_by<&S::hour, &S::minute, &S::second, &S::milli, &S::seq, &S::year, &S::month, &S::day>;
using by_season = sorting::order_by<&S::month, &S::day, &S::year, &S::seq, &S::hour, &S::minute, &S::second>;
constexpr bool ok = by_time{}(early, late) && !by_time{}(late, early) && by_clock{}(early, late) && by_season{}(early, late);
int main() { return ok ? 0 : 1; }
