#include "lib.hpp"

template <std::uint8_t Poly>
bool check() {
    constexpr auto t = crc::table<Poly, 32>();
    return t[0] == 0 && t[1] == Poly && t[31] == (t[16] ^ t[15]);
}
template <std::uint8_t... P>
bool check_all() { return (check<P>() && ...); }

int main() { return check_all<0x07, 0x31, 0x9b, 0x1d, 0x2f, 0x39, 0xd5, 0xa7, 0x49, 0x4d>() ? 0 : 1; }
