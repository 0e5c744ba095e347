#include "lib.hpp"

constexpr std::uint64_t slow(std::uint64_t s, int n) {
    while (n-- > 0) s = rng::next(s);
    return s;
}
static_assert(rng::jump<0>(7) == 7);
static_assert(rng::jump<1>(1) == rng::multiplier);
static_assert(rng::jump<9>(0) == 0);
static_assert(rng::jump<64>(~0ULL) == slow(~0ULL, 64));
static_assert(noexcept(rng::jump<3>(1)));
int main() { return rng::jump<301>(12345) == slow(12345, 301) ? 0 : 1; }
