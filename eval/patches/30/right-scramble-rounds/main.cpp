#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    rng::state want{1, 2};
    for (unsigned r = 1; r <= 400; ++r) want = rng::feistel(want, r);
    const rng::state got = rng::scramble<400>({1, 2});
    return got.left == want.left && got.right == want.right ? 0 : 1;
}
