#include "lib.hpp"
template <std::size_t N>
constexpr int response() {
    int taps[N] = {1, 2, 3};
    int samples[N] = {4, 5, 6};
    return dsp::fir(taps, samples);
}
static_assert(response<32>() == 32);
static_assert(response<64>() == 32);
static_assert(response<96>() == 32);
int main() { return 0; }
