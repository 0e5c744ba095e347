#include "lib.hpp"
#include <utility>

static_assert(smbus::crc8<'1', '2', '3', '4', '5', '6', '7', '8', '9'>() == 0xF4);
static_assert(smbus::crc8<1>() == 7);
static_assert(smbus::crc8<9>(9) == 0);

template <int... I>
bool long_frame(std::integer_sequence<int, I...>) {
    std::uint8_t want = 5;
    for (int i = 0; i < 300; ++i) want = smbus::crc_step(want, static_cast<std::uint8_t>(i % 256));
    return smbus::crc8<(I % 256)...>(5) == want;
}
int main() { return long_frame(std::make_integer_sequence<int, 300>{}) ? 0 : 1; }
