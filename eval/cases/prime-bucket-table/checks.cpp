#include "fixed_map.hpp"

#include <type_traits>

template <std::size_t Capacity>
constexpr std::size_t buckets = tbl::fixed_map<int, char, Capacity>::buckets;

static_assert(buckets<0> == 2 && buckets<1> == 2 && buckets<2> == 3 && buckets<3> == 5);
static_assert(buckets<6> == 11 && buckets<18> == 29 && buckets<36> == 53 && buckets<90> == 127);
static_assert(buckets<5> == 7 && buckets<8> == 11 && buckets<64> == 89 && buckets<4096> == 5471);
static_assert(std::is_same_v<decltype(tbl::fixed_map<int, char, 4>::buckets), const std::size_t>);

constexpr int after_a_collision()
{
    tbl::fixed_map<int, int, 3> map;
    map[1] = 10;
    map[6] = 20;
    return map[1] + 2 * map[6];
}
static_assert(after_a_collision() == 50);

#ifdef MUST_FAIL_TOO_LARGE
tbl::fixed_map<int, int, 4097> a;
#endif
