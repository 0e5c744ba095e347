#include "lib.hpp"
#include <type_traits>

using scramble::state_after;

static_assert(state_after<9, 0xC, 0> == 9);
static_assert(state_after<1, 0xC, 1> == 0xC);
static_assert(state_after<1, 0xC, 3> == 3);
static_assert(state_after<1, 0xC, 15> == 1);
static_assert(state_after<1, 0xC, 150> == 1);
static_assert(state_after<0, 0xC, 20> == 0);
static_assert(state_after<0xffffffffu, 0, 31> == 1);
static_assert(state_after<1, 0x80000000u, 32> == 1);
static_assert(scramble::lane_key<0xffffffffu> == 0);
static_assert(std::is_same_v<decltype(state_after<1, 2, 0>), const std::uint32_t>);

int main()
{
    const std::uint32_t* p = &state_after<1, 0xC, 2>;
    return *p == 6 ? 0 : 1;
}
