#pragma once

#include <cstddef>
#include <cstdint>

namespace dsp {

using sample = std::int16_t;
using accumulator = std::int64_t;

// The sum of the first Taps products.
template <std::size_t Taps>
constexpr accumulator convolve(const sample* signal, const sample* kernel) noexcept {
    if constexpr (Taps == 0)
        return 0;
    else
        return convolve<Taps - 1>(signal, kernel) + accumulator{signal[Taps - 1]} * kernel[Taps - 1];
}

// One output of a filter with Q15 coefficients.
template <std::size_t Taps>
constexpr accumulator filter(const sample* signal, const sample (&kernel)[Taps]) noexcept {
    return convolve<Taps>(signal, kernel) / 32768;
}

} // namespace dsp
