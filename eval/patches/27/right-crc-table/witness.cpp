#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(crc::make_table<1>(7).entry[0] == 0);
static_assert(std::is_same_v<decltype(crc::make_table<4>(1)), crc::table<4>>);
constexpr auto big = crc::make_table<300>(0xEDB88320u);
int main() { return big.entry[1] == 0x77073096u && big.entry[256] == 1u ? 0 : 1; }
