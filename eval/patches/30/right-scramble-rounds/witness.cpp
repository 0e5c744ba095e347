#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

static_assert(rng::scramble<0>({3, 4}).left == 3);
static_assert(rng::scramble<1>({3, 0}).right == 2);

int main() {
    rng::state want{9, 7};
    for (unsigned r = 1; r <= 300; ++r) want = rng::feistel(want, r);
    return rng::scramble<300>({9, 7}).right == want.right ? 0 : 1;
}
