// Slip: chars are widened without going through uint8_t, so non-ASCII bytes are sign-extended.
#include "lib.hpp"

int main() {
    constexpr std::uint32_t want = (((asset::basis ^ 0xC3u) * asset::prime) ^ 0xA9u) * asset::prime;
    return asset::id<'\xC3', '\xA9'> == want ? 0 : 1;
}
