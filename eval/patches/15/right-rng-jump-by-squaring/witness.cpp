#include "lib.hpp"

constexpr std::uint64_t slow(unsigned n, std::uint64_t s)
{
    for (; n != 0; --n) s = dice::next(s);
    return s;
}
static_assert(dice::skip<0>(9) == 9);
static_assert(dice::skip<1>(0) == dice::increment);
static_assert(dice::skip<2>(~0ull) == slow(2, ~0ull));
static_assert(dice::skip<255>(3) == slow(255, 3));
static_assert(dice::skip<256>(3) == slow(256, 3));
static_assert(noexcept(dice::skip<3>(1)));

int main()
{
    std::uint64_t (*jump)(std::uint64_t) noexcept = &dice::skip<301>;
    return jump(42) == slow(301, 42) ? 0 : 1;
}
