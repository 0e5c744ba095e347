#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(crc::make_table<0xEDB88320u>().entry[1] == 0x77073096u);
static_assert(crc::make_table<0xEDB88320u>().entry[255] == 0x2D02EF8Du);
static_assert(crc::make_table<0>().entry[200] == 0);
int main() { return crc::checksum<0xEDB88320u>("", 0) != 0; }
