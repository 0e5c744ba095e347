// Comparing stops at the first difference, and rows of 0 or 300 columns work.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct cell
{
    int v;
    int* count;
    bool operator==(const cell& o) const { ++*count; return v == o.v; }
};

static_assert(rows::first_difference(std::tuple<>{}, std::tuple<>{}) == 0);
static_assert(rows::first_difference(std::make_pair(1, 2.0), std::make_tuple(1L, 3)) == 1);

int main()
{
    int n = 0;
    const auto a = std::make_tuple(cell{1, &n}, cell{2, &n}, cell{3, &n});
    const auto b = std::make_tuple(cell{1, &n}, cell{9, &n}, cell{3, &n});
    if (rows::first_difference(a, b) != 1 || n != 2) return 1;
    std::array<int, 300> x{}, y{};
    y[298] = 1;
    return rows::first_difference(x, y) == 298 && rows::first_difference(x, x) == 300 ? 0 : 2;
}
