#include "lib.hpp"
#include <type_traits>

using simd::rotate_left;
using simd::shuffle;
static_assert(std::is_same<rotate_left<1, 5>::type, shuffle<0>>::value, "");
static_assert(std::is_same<rotate_left<4, 0>::type, shuffle<0, 1, 2, 3>>::value, "");
static_assert(std::is_same<rotate_left<4, 1>::type, shuffle<1, 2, 3, 0>>::value, "");
static_assert(std::is_same<rotate_left<3, 5>::type, shuffle<2, 0, 1>>::value, "");
static_assert(std::is_same<rotate_left<3, ~std::size_t{0}>::type, shuffle<0, 1, 2>>::value, "");
static_assert(std::is_same<rotate_left<256, 257>::type, rotate_left<256, 1>::type>::value, "");

int main() { return 0; }
