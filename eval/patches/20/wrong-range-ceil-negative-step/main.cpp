#include "lib.hpp"
#include <type_traits>
static_assert(std::is_same_v<tiling::range<0, 10, 4>::type, tiling::offsets<0, 4, 8>>);
static_assert(tiling::range<0, 128, 1>::type::count == 128);
static_assert(tiling::range<0, 250, 4>::type::count == 63);
static_assert(tiling::range<16, 1040, 16>::type::count == 64);
static_assert(tiling::range<63, -1, -1>::type::count == 64);
int main() { return tiling::range<8, 8, 2>::type::count; }
