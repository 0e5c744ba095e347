#pragma once

#define DSP_ANY __attribute__((host, device))
#define DSP_KERNEL __attribute__((global))

namespace dsp {

using sample = int;
using filter = sample (*)(const sample*);

// One output of a filter with the given taps; window holds one sample per tap.
template <int... Taps>
DSP_ANY constexpr sample convolve([[maybe_unused]] const sample* window) noexcept {
    sample sum = 0;
    ((sum += Taps * *window++), ...);
    return sum;
}

DSP_ANY constexpr sample saturate(sample s, sample limit) noexcept {
    return s > limit ? limit : s < -limit ? -limit : s;
}

}  // namespace dsp
