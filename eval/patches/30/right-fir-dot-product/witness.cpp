#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

constexpr dsp::sample a[] = {-32768, -32768, 5};
static_assert(dsp::dot<0>(nullptr, nullptr) == 0);
static_assert(dsp::dot<3>(a, a) == 2147483648ll + 25);
static_assert(noexcept(dsp::dot<1>(a, a)));

int main() {
    dsp::sample x[300] = {};
    x[299] = 4;
    return dsp::dot<300>(x, x) == 16 ? 0 : 1;
}
