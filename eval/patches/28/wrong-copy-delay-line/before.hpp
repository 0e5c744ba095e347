#pragma once

#include <cstddef>

namespace dsp {

// Copies N taps.
template <std::size_t N, class Sample>
constexpr void copy_taps(Sample* to, const Sample* from) {
    if constexpr (N > 0) {
        to[N - 1] = from[N - 1];
        dsp::copy_taps<N - 1>(to, from);
    }
}

template <class Sample, std::size_t N>
struct delay_line {
    Sample taps[N] = {};

    constexpr void load(const Sample* from) { dsp::copy_taps<N>(taps, from); }
    constexpr void save(Sample* to) const { dsp::copy_taps<N>(to, taps); }
    constexpr const Sample& oldest() const { return taps[N - 1]; }
};

} // namespace dsp
