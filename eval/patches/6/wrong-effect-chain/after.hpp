#pragma once

namespace dsp {

template <int Amount>
struct Bias {
    constexpr int operator()(int sample) const { return sample + Amount; }
};

struct Invert {
    template <class S>
    constexpr S operator()(S sample) const { return -sample; }
};

// Runs one sample through the effects, left to right.
template <class Sample, class... Effects>
constexpr Sample process(Sample sample, const Effects&... effects) {
    (static_cast<void>(sample = static_cast<Sample>(effects(sample))), ...);
    return sample;
}

}  // namespace dsp
