#include "lib.hpp"
#include <cmath>
#include <limits>

constexpr double inf = std::numeric_limits<double>::infinity();
static_assert(poly::evaluate(std::array<double, 0>{}, 3.0) == 0.0);
static_assert(poly::evaluate(std::array<double, 1>{4.0}, inf) == 4.0);
static_assert(poly::evaluate(std::array<double, 3>{1.0, 2.0, 3.0}, 10.0) == 321.0);
// The order of the additions shows in the rounding.
static_assert(poly::evaluate(std::array<double, 3>{1.0, 1e100, -1e100}, 1.0) == 1.0);
static_assert(poly::evaluate(std::array<double, 3>{1e100, -1e100, 1.0}, 1.0) == 0.0);

int main()
{
    if (!std::signbit(poly::evaluate(std::array<double, 1>{-0.0}, 1.0))) return 1;
    return poly::evaluate(std::array<double, 2>{1.0, 2.0}, inf) == inf ? 0 : 2;
}
