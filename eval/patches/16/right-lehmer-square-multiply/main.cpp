#include "lib.hpp"

static std::uint32_t slow(unsigned n) {
    std::uint32_t r = 1;
    while (n--) r = lehmer::mul(r, 48271);
    return r;
}

int main() {
    return lehmer::leap<100>(48271) == slow(100) && lehmer::leap<200>(48271) == slow(200) &&
           lehmer::leap<300>(48271) == slow(300) && lehmer::leap<400>(48271) == slow(400) ? 0 : 1;
}
