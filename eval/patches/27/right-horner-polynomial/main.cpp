#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N> bool run() {
    double c[N] = {};
    for (double& v : c) v = 1.0;
    return approx::polynomial(c, 1.0) == double(N);
}
int main() { return run<64>() && run<96>() && run<128>() ? 0 : 1; }
