#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

using namespace modular;
static_assert(power<0>(0) == 1 && power<0>(prime) == 1);
static_assert(power<1>(prime + 5) == 5);
static_assert(power<3>(0) == 0);
static_assert(power<10>(2) == 1024);
static_assert(power<301>(prime - 1) == prime - 1);
static_assert(power<2>(~0ull) == mul(~0ull, ~0ull));
static_assert(noexcept(power<4>(1)));

int main() {
    volatile std::uint64_t x = 123456789012345ull;
    std::uint64_t want = 1;
    for (int i = 0; i < 37; ++i) want = mul(want, x);
    return power<37>(x) == want ? 0 : 1;
}
