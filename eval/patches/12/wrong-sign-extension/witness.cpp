// Slip: chars are sign-extended instead of read as unsigned, so non-ASCII names hash differently.
#include "lib.hpp"

int main() {
    std::uint32_t expected = assets::basis;
    expected = (expected ^ 0xC3u) * assets::prime;
    expected = (expected ^ 0xA9u) * assets::prime;
    return assets::id("\xC3\xA9") == expected ? 0 : 1;
}
