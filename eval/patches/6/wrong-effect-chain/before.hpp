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
template <class Sample>
constexpr Sample process(Sample sample) {
    return sample;
}

template <class Sample, class Effect, class... Rest>
constexpr Sample process(Sample sample, const Effect& effect, const Rest&... rest) {
    return static_cast<Sample>(process(effect(sample), rest...));
}

}  // namespace dsp
