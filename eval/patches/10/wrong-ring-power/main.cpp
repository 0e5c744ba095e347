#include "lib.hpp"
constexpr std::uint32_t slow(std::uint32_t b, unsigned e) {
    std::uint32_t r = 1;
    while (e--) r = r * b % ntt::default_prime;
    return r;
}
static_assert(ntt::twiddle<17, 200> == slow(17, 200));
static_assert(ntt::twiddle<62, 128> == slow(62, 128));
static_assert(ntt::twiddle<3844, 150> == slow(3844, 150));
int main() { return 0; }
