// Slip: characters are widened without going through unsigned char, so UTF-8 bytes sign-extend.
#include "lib.hpp"

int main() {
    using namespace assetid;
    constexpr std::uint32_t want = (((basis ^ 0xc3u) * prime) ^ 0xa9u) * prime;
    return id("\xc3\xa9") == want ? 0 : 1;
}
