// Tables of 0, 2 and 300 entries hold the known values.
#include "lib.hpp"

static_assert(crc::make_table<0xEDB88320u, 2>()[1] == 0x77073096u);
int main() {
    const auto none = crc::make_table<1u, 0>();
    const auto big = crc::make_table<0xEDB88320u, 300>();
    return none.empty() && big[0] == 0 && big[255] == 0x2D02EF8Du ? 0 : 1;
}
