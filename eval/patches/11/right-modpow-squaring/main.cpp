#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

static std::uint32_t slow(std::uint32_t base, unsigned e) {
    std::uint32_t r = 1;
    while (e-- != 0) r = ntt::mul(r, base);
    return r;
}

int main(int argc, char**) {
    const std::uint32_t g = 2u + static_cast<std::uint32_t>(argc);
    const bool ok = ntt::power<119>(g) == slow(g, 119) && ntt::power<238>(g) == slow(g, 238) &&
                    ntt::power<476>(g) == slow(g, 476);
    return ok ? 0 : 1;
}
