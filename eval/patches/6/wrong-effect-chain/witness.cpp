// Fault: the value is narrowed to the input's type after each effect, not only at the end.
#include "lib.hpp"

int main() {
    auto normalise = [](int pcm) { return pcm / 32768.0; };
    auto halve = [](double x) { return x * 0.5; };
    auto quantise = [](double x) { return static_cast<int>(x * 32768.0); };
    return dsp::process(16384, normalise, halve, quantise) == 8192 ? 0 : 1;
}
