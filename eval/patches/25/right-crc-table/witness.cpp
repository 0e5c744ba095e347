// The standard check values of CRC-32 and CRC-32C come out, at compile time and at run time.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(crc::checksum(crc::make_table<0xEDB88320u>(), "123456789", 9) == 0xCBF43926u);
static_assert(noexcept(crc::make_table<0>()));

int main()
{
    const crc::table t = crc::make_table<0x82F63B78u>();
    return crc::checksum(t, "123456789", 9) == 0xE3069283u && crc::make_table<0>()[255] == 0 ? 0 : 1;
}
