#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(field::power<0>(0) == 1);
static_assert(field::power<1>(field::modulus + 4) == 4);
static_assert(field::power<10>(2) == 1024);
static_assert(noexcept(field::power<3>(2)));
int main() {
    std::uint32_t r = 1;
    for (int i = 0; i < 300; ++i) r = field::mul(r, 0xffffffffu);
    return field::power<300>(0xffffffffu) == r ? 0 : 1;
}
