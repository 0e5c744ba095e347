#pragma once
#include <cstddef>
#include <utility>

namespace dsp {

inline constexpr std::size_t max_block = 128;

// Divides the first N samples by peak, fully unrolled.
template <std::size_t N, class T>
constexpr void normalise(T* samples, T peak) {
    static_assert(N <= max_block, "block too long");
    if constexpr (N > 0) {
        dsp::normalise<N - 1>(samples, peak);
        samples[N - 1] /= peak;
    }
}

} // namespace dsp
