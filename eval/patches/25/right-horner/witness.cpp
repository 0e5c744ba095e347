// Empty, constant (even at infinity) and 300-term polynomials evaluate as before.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>
#include <limits>

static_assert(poly::evaluate(std::array<double, 0>{}, 2.0) == 0.0);
static_assert(poly::evaluate(std::array<double, 3>{{1, 2, 3}}, 2.0) == 17.0);

int main()
{
    if (poly::evaluate(std::array<double, 1>{{4}}, std::numeric_limits<double>::infinity()) != 4.0) return 1;
    std::array<double, 300> c{};
    c.fill(1.0);
    return poly::evaluate(c, 1.0) == 300.0 && poly::evaluate(c, -1.0) == 0.0 ? 0 : 2;
}
