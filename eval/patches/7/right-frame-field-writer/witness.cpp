#include "lib.hpp"

#include <type_traits>
#include <utility>

#define CHECK(...) do { if (!(__VA_ARGS__)) return 1; } while (0)

using backhaul::Field;
using backhaul::write_frame;

template <unsigned... I>
std::size_t many(std::uint8_t* out, std::integer_sequence<unsigned, I...>) {
    return write_frame(out, Field<I % 7, 1>{I}...);
}

int main() {
    std::uint8_t b[601] = {0xee};
    CHECK(write_frame(b) == 0 && b[0] == 0xee);
    CHECK(write_frame(b, Field<9, 1>{0x1234}) == 2 && b[0] == 9 && b[1] == 0x34);
    CHECK(write_frame(b, Field<1, 4>{0x01020304}, Field<2, 2>{0xabcd}) == 8);
    CHECK(b[1] == 1 && b[4] == 4 && b[5] == 2 && b[6] == 0xab && b[7] == 0xcd);
    CHECK(many(b, std::make_integer_sequence<unsigned, 300>{}) == 600 && b[600] == 0);
    for (unsigned i = 0; i < 300; ++i) CHECK(b[2 * i] == i % 7 && b[2 * i + 1] == i % 256);
    return 0;
}
