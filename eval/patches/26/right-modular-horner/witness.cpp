// Empty, extreme and long polynomials evaluate as before.
#include "lib.hpp"

static_assert(poly::evaluate(std::array<std::uint32_t, 0>{}, 5) == 0);
static_assert(poly::evaluate(std::array<std::uint32_t, 3>{{1, 2, 3}}, 10) == 321);
static_assert(poly::evaluate(std::array<std::uint32_t, 1>{{0xffffffffu}}, 0xffffffffu) == 0xffffffffu % poly::modulus);

int main()
{
    std::array<std::uint32_t, 300> c{};
    c.fill(2);
    return poly::evaluate(c, 1) == 600 ? 0 : 1;
}
