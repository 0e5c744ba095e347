#include "lib.hpp"
#include <type_traits>
using gpio::pin_mask;
static_assert(pin_mask<>() == 0);
static_assert(pin_mask<0>() == 1);
static_assert(pin_mask<63>() == 0x8000000000000000ull);
static_assert(pin_mask<64, 65>() == 3);
static_assert(pin_mask<3, 3, 1>() == 10);
static_assert(pin_mask<~0u>() == pin_mask<63>());
static_assert(std::is_same_v<decltype(pin_mask<>()), std::uint64_t>);
static_assert(noexcept(pin_mask<1, 2>()));
int main() {
    auto* f = &pin_mask<4, 5>;
    return f() == 48 ? 0 : 1;
}
