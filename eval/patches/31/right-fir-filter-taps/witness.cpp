#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

constexpr dsp::sample a[] = {-32768, -32768, -32768};
static_assert(dsp::convolve<0>(nullptr, nullptr) == 0);
static_assert(dsp::convolve<3>(a, a) == 3221225472ll);
int main() {
    dsp::sample s[300];
    for (auto& x : s) x = -3;
    return dsp::convolve<300>(s, s) != 2700;
}
