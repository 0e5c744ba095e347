// The CRC-32 table has its known entries, and tables of 0, 1 and 300 rows exist.
#include "lib.hpp"

static_assert(crc::table<0xEDB88320u>[1] == 0x77073096u);
static_assert(crc::table<0xEDB88320u>[255] == 0x2D02EF8Du);
static_assert(crc::table<7, 0>.size() == 0);
static_assert(crc::table<7, 1>[0] == 0);
static_assert(crc::table<7, 300>[299] == crc::entry(7, 299));

int main() {}
