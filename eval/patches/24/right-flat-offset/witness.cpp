// Row-major order, rank 0 and rank 300.
#include "lib.hpp"

static_assert(grid::flat_offset<3>({2, 3, 4}, {1, 0, 2}) == 14);
static_assert(grid::flat_offset<0>({}, {}) == 0);
int main() {
    std::array<std::size_t, 300> shape{}, at{};
    shape.fill(1);
    shape[0] = 3; shape[299] = 5;
    at[0] = 2; at[299] = 4;
    return grid::flat_offset(shape, at) == 14 ? 0 : 1;
}
