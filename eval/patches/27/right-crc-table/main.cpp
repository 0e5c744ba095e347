#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

constexpr auto ieee = crc::make_table<256>(0xEDB88320u);
int main() { return ieee.entry[1] == 0x77073096u && ieee.entry[255] == 0x2D02EF8Du ? 0 : 1; }
