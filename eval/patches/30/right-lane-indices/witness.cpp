#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(std::is_same_v<simd::all_lanes<0>, simd::lanes<>>);
static_assert(std::is_same_v<simd::all_lanes<3>, simd::lanes<0, 1, 2>>);
static_assert(simd::all_lanes<300>::count == 300);

int main() {}
