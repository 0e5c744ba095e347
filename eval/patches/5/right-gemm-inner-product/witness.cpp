#include "lib.hpp"
using microgemm::inner_product;

constexpr int xs[] = {1, 2, 3, 4, 5, 6};
static_assert(inner_product<0>(xs, xs, 7) == 7);
static_assert(inner_product<1>(xs, xs, 7) == 8);
static_assert(inner_product<3, 2>(xs, xs, 0) == 22);
static_assert(inner_product<3, -1>(xs, xs + 5, 0) == 28);
static_assert(inner_product<3, 0>(xs, xs + 1, 0) == 12);
static_assert(noexcept(inner_product<2>(xs, xs, 0)));

int main() {
    const float a[] = {1e20f, -1e20f, 1.0f}, ones[] = {1.0f, 1.0f, 1.0f};
    if (inner_product<3>(a, ones, 0.0f) != 1.0f) return 1;
    const unsigned char q[] = {16, 3};
    if (inner_product<2>(q, q, static_cast<unsigned char>(1)) != 10) return 2;
    long deep[300];
    for (long& v : deep) v = 2;
    return inner_product<300>(deep, deep, 1L) == 1201 ? 0 : 3;
}
