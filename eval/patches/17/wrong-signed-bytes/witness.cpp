// Slip: chars are widened without going through unsigned char, so UTF-8 bytes are sign-extended.
#include "lib.hpp"
int main() {
    constexpr std::uint32_t want = (((topic::basis ^ 0xc3u) * topic::prime) ^ 0xa9u) * topic::prime;
    return topic::id<topic::basis, '\xc3', '\xa9'>::value == want ? 0 : 1;
}
