#include "lib.hpp"

static_assert(lehmer::leap<0>(0) == 1, "");
static_assert(lehmer::leap<5>(0) == 0, "");
static_assert(lehmer::leap<1>(4294967295u) == 1, "the multiplier is reduced");
static_assert(lehmer::leap<1>(2147483647u) == 0, "");
static_assert(lehmer::leap<10>(2) == 1024, "");
static_assert(lehmer::leap<31>(2) == 1, "");
static_assert(noexcept(lehmer::leap<3>(2)), "");

int main() {
    volatile std::uint32_t minus_one = 2147483646u;
    return lehmer::leap<300>(minus_one) == 1 && lehmer::leap<301>(minus_one) == 2147483646u ? 0 : 1;
}
