// Slip: bytes above 0x7f are sign-extended (where char is signed), so non-ASCII text hashes differently.
#include "lib.hpp"
int main() {
    constexpr std::uint32_t want = (((ident::basis ^ 0xc3u) * ident::prime) ^ 0xa9u) * ident::prime;
    return ident::hash("\xc3\xa9") == want ? 0 : 1;
}
