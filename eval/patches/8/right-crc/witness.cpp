#include "lib.hpp"
#include <type_traits>

static_assert(std::is_same_v<decltype(crc::table<7, 1>()), std::array<std::uint8_t, 1>>);
static_assert(noexcept(crc::table<7, 1>()));
constexpr auto one = crc::table<7, 1>();
constexpr auto full = crc::table<7, 256>();
static_assert(one[0] == 0);
static_assert(full[1] == 7 && full[2] == 14 && full[3] == 9 && full[255] == 0xf3);

int main() {
    unsigned sum = 0;
    for (unsigned c = '1'; c <= '9'; ++c) sum = full[sum ^ c];
    return sum == 0xf4 ? 0 : 1;
}
