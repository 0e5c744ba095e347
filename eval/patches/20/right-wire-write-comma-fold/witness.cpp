#include "lib.hpp"
#include <cstdint>
#include <cstring>

static_assert(wirefmt::encode(nullptr) == nullptr);
static_assert(noexcept(wirefmt::encode(nullptr, 1, 'a')));

int main()
{
    unsigned char b[16] = {};
    if (wirefmt::encode(b) != b) return 1;
    if (wirefmt::encode(b, true) != b + 1 || b[0] != 1) return 2;

    unsigned char* end = wirefmt::encode(b, std::uint8_t{7}, std::int16_t{-2}, std::uint32_t{0x01020304}, 'A');
    const unsigned char want[] = {7, 0xFE, 0xFF, 4, 3, 2, 1, 65, 0};
    if (end != b + 8 || std::memcmp(b, want, sizeof want) != 0) return 3;

    // The fields are copied before anything is written.
    wirefmt::encode(b, b[1], b[0]);
    return b[0] == 0xFE && b[1] == 7 ? 0 : 4;
}
