// Slip: the sum is seeded with +0.0, which loses the sign of a negative zero.
#include "lib.hpp"

#include <cmath>

int main()
{
    linalg::vec<2> a{{-0.0, -0.0}};
    return std::signbit(linalg::component_sum(a)) ? 0 : 1;
}
