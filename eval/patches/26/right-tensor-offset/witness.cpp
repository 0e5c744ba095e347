// Offsets stay row-major, constexpr and noexcept, for rank 0 and rank 300 too.
#include "lib.hpp"

constexpr grid::coords<3> shape{{4, 5, 6}}, where{{1, 2, 3}};
static_assert(grid::offset(shape, where) == 45);
static_assert(noexcept(grid::offset(shape, where)));
static_assert(grid::offset(grid::coords<0>{}, grid::coords<0>{}) == 0);

int main()
{
    grid::coords<300> s{}, w{};
    for (auto& e : s.at) e = 1;
    s.at[299] = 9;
    w.at[299] = 8;
    return grid::offset(s, w) == 8 ? 0 : 1;
}
