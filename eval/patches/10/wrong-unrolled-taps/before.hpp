#pragma once
#include <cstddef>
#include <utility>

namespace dsp {

// Calls body(0) ... body(N - 1), unrolled.
template <std::size_t N, class Body>
constexpr void unroll(Body&& body) {
    if constexpr (N > 0) {
        dsp::unroll<N - 1>(body);
        body(N - 1);
    }
}

template <std::size_t N>
constexpr int fir(const int (&taps)[N], const int (&samples)[N]) {
    int acc = 0;
    dsp::unroll<N>([&](std::size_t i) { acc += taps[i] * samples[i]; });
    return acc;
}

}  // namespace dsp
