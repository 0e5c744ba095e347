#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    dsp::fir<400> f{};
    dsp::sample x[400];
    for (int i = 0; i < 400; ++i) { x[i] = 2; f.coefficients[i] = 3; }
    return f(x) == 2400 && dsp::dot<64>(x, x) == 256 ? 0 : 1;
}
