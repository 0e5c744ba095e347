#pragma once
#include <cstddef>

namespace audio {

using sample = double;

inline sample attenuate(sample s, double gain) { return s * gain; }

// Mixes one sample of each channel, from left to right.
constexpr sample mix() { return 0.0; }
constexpr sample mix(sample only) { return only; }

template <class... Rest>
constexpr sample mix(sample first, sample second, Rest... rest) {
    const sample channels[] = {first, second, static_cast<sample>(rest)...};
    sample total = 0.0;
    for (sample s : channels) total += s;
    return total;
}

}  // namespace audio
