#include "lib.hpp"

constexpr auto ieee = crc::make_table<0xEDB88320u>();
constexpr auto castagnoli = crc::make_table<0x82F63B78u>();
std::uint32_t sum(const std::array<std::uint32_t, 256>& t, const char* s) {
    std::uint32_t r = ~0u;
    for (; *s; ++s) r = t[(r ^ static_cast<unsigned char>(*s)) & 255u] ^ (r >> 8);
    return ~r;
}
int main() { return sum(ieee, "123456789") == 0xCBF43926u && sum(castagnoli, "123456789") == 0xE3069283u ? 0 : 1; }
