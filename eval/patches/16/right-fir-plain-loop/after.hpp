#pragma once
#include <cstddef>
#include <cstdint>

namespace dsp {
using sample = std::int16_t;
using accum = std::int64_t;

// One output of a FIR filter. `history` holds Taps samples, the oldest first.
template <std::size_t Taps>
constexpr accum fir(const sample* coeff, const sample* history) noexcept {
    static_assert(Taps <= 400, "use FFT convolution for long filters");
    accum acc = 0;
    for (std::size_t i = 0; i != Taps; ++i) acc += accum{coeff[i]} * history[Taps - 1 - i];
    return acc;
}

constexpr sample saturate(accum v) noexcept {
    return static_cast<sample>(v > 32767 ? 32767 : v < -32768 ? -32768 : v);
}
} // namespace dsp
