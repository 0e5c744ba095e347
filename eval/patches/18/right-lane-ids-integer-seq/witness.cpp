#include "lib.hpp"
#include <type_traits>

using simd::lane_range_t;
using simd::lanes;

static_assert(std::is_same_v<lane_range_t<0, 0>, lanes<>>);
static_assert(std::is_same_v<lane_range_t<9, 0>, lanes<>>);
static_assert(std::is_same_v<lane_range_t<9, 1>, lanes<9>>);
static_assert(std::is_same_v<lane_range_t<2, 4>, lanes<2, 3, 4, 5>>);
static_assert(std::is_same_v<lane_range_t<~0u, 3>, lanes<~0u, 0, 1>>);
static_assert(lane_range_t<0, 300>::count == 300);

int main() { return 0; }
