// Edges: a constant, mixed coefficient types, rounding order, infinity, 300 terms.
#include "lib.hpp"
#include <limits>
#include <utility>

struct Q8 {
  int raw;
  constexpr explicit operator double() const { return raw / 256.0; }
};

static_assert(approx::polyval(2.0, 7) == 7.0);
static_assert(approx::polyval(2.0, 1, 2.0f, 3L) == 11.0);
static_assert(approx::polyval(2.0, Q8{128}, Q8{256}) == 2.0);
static_assert(std::is_same_v<decltype(approx::polyval(1.0f, 1.0, 2.0)), float>);

template <std::size_t... I>
double ones(double x, std::index_sequence<I...>) {
  return approx::polyval(x, (static_cast<void>(I), 1.0)...);
}

int main() {
  const double inf = std::numeric_limits<double>::infinity();
  if (approx::polyval(inf, 3.0) != 3.0) return 1;
  if (approx::polyval(1.0, 1e30, -1e30, 1.0) != 1.0) return 2;
  if (ones(1.0, std::make_index_sequence<300>{}) != 300.0) return 3;
  return 0;
}
