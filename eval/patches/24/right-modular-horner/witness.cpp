// Coefficient order, the empty polynomial and degree 299.
#include "lib.hpp"

static_assert(poly::evaluate(std::array<std::uint32_t, 3>{1, 2, 3}, 10) == 321);
static_assert(poly::evaluate(std::array<std::uint32_t, 0>{}, 10) == 0);
int main() {
    std::array<std::uint32_t, 300> c{};
    c.fill(1);
    return poly::evaluate(c, 1) == 300 && poly::evaluate(c, 1000000006u) == 0 ? 0 : 1;
}
