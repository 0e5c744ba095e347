// Slip: the cast through unsigned char is gone, so non-ASCII bytes are sign-extended (where char is signed).
#include "lib.hpp"

int main()
{
    std::uint32_t h = assetid::fnv_basis;
    h = (h ^ 0xc3u) * assetid::fnv_prime;
    h = (h ^ 0xa9u) * assetid::fnv_prime;
    return assetid::id("\xc3\xa9") == h ? 0 : 1;
}
