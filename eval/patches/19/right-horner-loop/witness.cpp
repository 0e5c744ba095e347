#include "lib.hpp"

template <std::size_t N>
using poly = std::array<std::uint32_t, N>;

static_assert(modpoly::evaluate<7>(poly<0>{}, 3) == 0);
static_assert(modpoly::evaluate<7>(poly<1>{9}, 3) == 2);
static_assert(modpoly::evaluate<1>(poly<2>{9, 4}, 3) == 0);
static_assert(modpoly::evaluate<1000>(poly<3>{1, 2, 3}, 10) == 321);
static_assert(modpoly::evaluate<1000>(poly<3>{1, 2, 3}, 0) == 1);
static_assert(modpoly::evaluate<0xffffffffu>(poly<2>{0, 0xfffffffeu}, 0xfffffffeu) == 1);
static_assert(noexcept(modpoly::evaluate<7>(poly<1>{9}, 3)));

int main()
{
    volatile std::uint32_t x = 10;
    return modpoly::evaluate<100000>(poly<4>{4, 3, 2, 1}, x) == 1234 ? 0 : 1;
}
