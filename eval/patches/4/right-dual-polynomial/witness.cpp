#include "lib.hpp"
#include <limits>
#include <utility>
using namespace tangent;

constexpr Dual<2> two{2.0, {1.0, 0.5}};
static_assert(polyval(two, 7).value == 7 && polyval(two, 7).d[0] == 0);
static_assert(polyval(two, 1, 2.0f, 3LL).value == 17);
static_assert(polyval(two, 1, 2.0f, 3LL).d[0] == 14 && polyval(two, 1, 2.0f, 3LL).d[1] == 7);
static_assert(std::is_same_v<decltype(polyval(two, 1u, true)), Dual<2>>);

template <std::size_t... I> Dual<1> ramp(std::index_sequence<I...>) {
    return polyval(Dual<1>{1.0, {1.0}}, I...);
}

int main() {
    const Dual<1> inf{std::numeric_limits<double>::infinity(), {1.0}};
    if (polyval(inf, 3).value != 3 || polyval(inf, 3).d[0] != 0) return 1;
    const Dual<1> one{1.0, {0.0}};
    if (polyval(one, 1.0, 1e30, -1e30).value != 1.0) return 2;
    const Dual<1> r = ramp(std::make_index_sequence<270>{});
    if (r.value != 269 * 270 / 2 || r.d[0] != 269 * 270 * 539 / 6) return 3;
    return 0;
}
