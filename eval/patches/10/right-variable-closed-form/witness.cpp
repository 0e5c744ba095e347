#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using namespace mesh;
static_assert(link_count<0> == 0 && link_count<1> == 0);
static_assert(link_count<2> == 1 && link_count<5> == 10);
static_assert(link_count<9, 0> == 0);
static_assert(link_count<4, 3> == 18);
static_assert(link_count<300, 65535> == 44850ull * 65535);
static_assert(std::is_same_v<decltype(link_count<3>), const std::uint64_t>);

int main() { return fabric<3>::ports == 6 ? 0 : 1; }
