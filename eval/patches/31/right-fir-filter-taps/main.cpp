#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    dsp::sample signal[384], kernel[384];
    for (int i = 0; i < 384; ++i) { signal[i] = 2; kernel[i] = 16384; }
    return !(dsp::filter(signal, kernel) == 384 && dsp::convolve<64>(signal, signal) == 256);
}
