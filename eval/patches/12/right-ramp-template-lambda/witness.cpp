#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(led::ramp<0>(1).size() == 0);
static_assert(led::ramp<1>(9)[0] == 0);
constexpr auto four = led::ramp<4>(2);
static_assert(four[1] == 2 && four[2] == 8 && four[3] == 18);
static_assert(std::is_same_v<decltype(led::ramp<3>(1)), std::array<unsigned, 3>>);
int main() {
    const auto big = led::ramp<300>(0xffffffffu);
    for (std::size_t i = 0; i < 300; ++i)
        if (big[i] != led::brightness(i, 0xffffffffu)) return 1;
    return 0;
}
