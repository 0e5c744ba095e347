// Byte order, signed fields, empty packets and 300 fields are as before.
#include "lib.hpp"
#include <utility>

template <std::size_t... I>
std::size_t wide(unsigned char* out, std::index_sequence<I...>)
{
    return packet::encode(out, static_cast<std::uint16_t>(I)...);
}

int main()
{
    unsigned char b[600] = {};
    if (packet::encode(b) != 0) return 1;
    if (packet::encode(b, std::int16_t{-2}, true) != 3 || b[0] != 0xff || b[1] != 0xfe || b[2] != 1) return 2;
    return wide(b, std::make_index_sequence<300>{}) == 600 && b[598] == 1 && b[599] == 43 ? 0 : 3;
}
