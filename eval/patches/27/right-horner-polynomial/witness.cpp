#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

constexpr double one[] = {7.0}, three[] = {1.0, 2.0, 3.0}, steep[] = {1.0, 1e20, -1e20};
static_assert(approx::polynomial(one, 5.0) == 7.0);
static_assert(approx::polynomial(three, 2.0) == 17.0);
static_assert(approx::horner_from<1>(three, 2.0) == 8.0);
static_assert(approx::polynomial(steep, 1.0) == 1.0);
int main() {
    double c[300] = {};
    c[299] = 2.0;
    return approx::polynomial(c, -1.0) == -2.0 ? 0 : 1;
}
