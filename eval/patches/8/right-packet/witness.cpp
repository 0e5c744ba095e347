#include "lib.hpp"
enum class Kind : std::uint16_t { ping = 0x0102 };
static_assert(noexcept(wire::encode(nullptr, 1)));
static_assert(std::is_same_v<decltype(wire::encode(nullptr)), std::size_t>);

int main() {
    unsigned char b[16] = {};
    if (wire::encode(b) != 0 || b[0] != 0) return 1;
    if (wire::encode(b, Kind::ping, true, std::int16_t{-2}, std::uint32_t{0x0a0b0c0d}) != 9) return 2;
    const unsigned char want[] = {1, 2, 1, 0xff, 0xfe, 10, 11, 12, 13, 0};
    for (int i = 0; i < 10; ++i)
        if (b[i] != want[i]) return 3;
    // Fields are copied before anything is written.
    if (wire::encode(b, b[1], b[0]) != 2 || b[0] != 2 || b[1] != 1) return 4;
    return 0;
}
