#include "lib.hpp"
#include <type_traits>

static_assert(linalg::packed_cells<0> == 0);
static_assert(linalg::packed_cells<1> == 1);
static_assert(linalg::packed_cells<2> == 3);
static_assert(linalg::packed_cells<255> == 32640);
static_assert(linalg::packed_cells<400> == 80200);
static_assert(std::is_same_v<decltype(linalg::packed_cells<0>), const std::uint64_t>);
static_assert(std::is_same_v<decltype(linalg::packed_cells<9>), const std::uint64_t>);
static_assert(sizeof(linalg::lower_triangle<char, 4>) == 10);

int main() {
    linalg::lower_triangle<int, 1> one{};
    return &one.at<0, 0>() == &one.cells[0] ? 0 : 1;
}
