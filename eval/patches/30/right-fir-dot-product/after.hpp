#pragma once

#include <cstddef>
#include <cstdint>

namespace dsp {

using sample = std::int16_t;

// The sum of the first Taps products, in a wide accumulator.
template <std::size_t Taps>
constexpr std::int64_t dot(const sample* x, const sample* h) noexcept {
    std::int64_t acc = 0;
    for (std::size_t i = 0; i != Taps; ++i) acc += std::int64_t{x[i]} * h[i];
    return acc;
}

template <std::size_t Taps>
struct fir {
    sample coefficients[Taps];
    constexpr std::int64_t operator()(const sample* window) const noexcept { return dot<Taps>(window, coefficients); }
};

}  // namespace dsp
