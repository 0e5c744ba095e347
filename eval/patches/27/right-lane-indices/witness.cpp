#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(std::is_same_v<simd::lane_span<9, 0>::type, simd::lanes<>>);
static_assert(std::is_same_v<simd::lane_span<4, 3>::type, simd::lanes<4, 5, 6>>);
static_assert(std::is_same_v<simd::lane_span<~0u, 2>::type, simd::lanes<~0u, 0>>);
int main() { return simd::lane_span<1, 300>::type::size == 300 ? 0 : 1; }
