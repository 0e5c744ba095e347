#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

using ntt::modulus;
using ntt::power;
static_assert(power<0>(0) == 1);
static_assert(power<1>(0) == 0);
static_assert(power<10>(2) == 1024);
static_assert(power<1>(modulus + 5) == 5);
static_assert(power<1>(0xffffffffu) == 0xffffffffu % modulus);
static_assert(power<2>(0xffffffffu) == ntt::mul(0xffffffffu, 0xffffffffu));
static_assert(power<300>(modulus - 1) == 1);
static_assert(power<301>(modulus - 1) == modulus - 1);
static_assert(noexcept(power<3>(1)));

int main() {
    std::uint32_t (*cube)(std::uint32_t) noexcept = &power<3>;
    return cube(7) == 343 ? 0 : 1;
}
