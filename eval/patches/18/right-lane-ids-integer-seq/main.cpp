#include "lib.hpp"

template <unsigned... I>
constexpr unsigned total(simd::lanes<I...>) { return (0u + ... + I); }

template <unsigned Count, unsigned... First>
constexpr bool check()
{
    return ((total(simd::lane_range_t<First, Count>{}) == First * Count + Count * (Count - 1) / 2) && ...);
}

int main()
{
    return check<16, 0, 16, 32, 48>() && check<64, 0, 64, 128, 192>() && check<128, 0, 128, 256, 384>() ? 0 : 1;
}
