#pragma once

#include <cstddef>
#include <cstdint>

namespace dsp {

using sample = std::int16_t;

// The sum of the first Taps products, in a wide accumulator.
template <std::size_t Taps>
constexpr std::int64_t dot(const sample* x, const sample* h) noexcept {
    if constexpr (Taps == 0) {
        return 0;
    } else {
        return dot<Taps - 1>(x, h) + std::int64_t{x[Taps - 1]} * h[Taps - 1];
    }
}

template <std::size_t Taps>
struct fir {
    sample coefficients[Taps];
    constexpr std::int64_t operator()(const sample* window) const noexcept { return dot<Taps>(window, coefficients); }
};

}  // namespace dsp
