#include "lib.hpp"

template <std::size_t N>
constexpr bool ramp() {
    std::int16_t h[N] = {}, x[N] = {};
    for (std::size_t i = 0; i < N; ++i) {
        h[i] = 2;
        x[i] = static_cast<std::int16_t>(i);
    }
    return dsp::convolve<N>(h, x) == static_cast<std::int64_t>(N * (N - 1));
}
static_assert(ramp<21>() && ramp<23>() && ramp<25>() && ramp<27>() && ramp<29>());
static_assert(ramp<31>() && ramp<33>() && ramp<35>() && ramp<37>() && ramp<39>());

int main() { return 0; }
