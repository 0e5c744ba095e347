#include "lib.hpp"
using lehmer::power;

static_assert(power<0>(0) == 1 && power<1>(0) == 0);
static_assert(power<1>(0xFFFFFFFFu) == 1);
static_assert(power<1>(2147483647u) == 0);
static_assert(power<10>(2) == 1024 && power<31>(2) == 1);
static_assert(power<7>(2147483646u) == 2147483646u);
static_assert(lehmer::jump<1>(1) == 48271);
static_assert(noexcept(power<3>(2)));

int main() {
    std::uint32_t want = 1;
    for (int i = 0; i < 301; ++i) want = lehmer::mul(want, 4000000000u);
    return power<301>(4000000000u) == want ? 0 : 1;
}
