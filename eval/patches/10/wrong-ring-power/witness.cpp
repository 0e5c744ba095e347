// Slip: the squaring is done in 32 bits, and wraps for a modulus above 65536.
#include "lib.hpp"
int main() {
    std::uint64_t r = 1;
    for (int i = 0; i < 32; ++i) r = r * 3 % 998244353u;
    return ntt::pow_mod<3, 32, 998244353u>::value == r ? 0 : 1;
}
