#pragma once

#include <cstddef>
#include <cstdint>

namespace dsp {

using sample = std::int16_t;
using accumulator = std::int64_t;

// The sum of the first Taps products.
template <std::size_t Taps>
constexpr accumulator convolve(const sample* signal, const sample* kernel) noexcept {
    accumulator sum = 0;
    for (std::size_t i = 0; i != Taps; ++i) sum += accumulator{signal[i]} * kernel[i];
    return sum;
}

// One output of a filter with Q15 coefficients.
template <std::size_t Taps>
constexpr accumulator filter(const sample* signal, const sample (&kernel)[Taps]) noexcept {
    return convolve<Taps>(signal, kernel) / 32768;
}

} // namespace dsp
