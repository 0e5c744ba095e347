#pragma once

namespace audio {

// Adds the channels onto the bus, in order.
template <class Sample>
constexpr Sample mix(Sample bus) { return bus; }

template <class Sample, class First, class... Rest>
constexpr Sample mix(Sample bus, First first, Rest... rest) {
    const auto channels = (static_cast<Sample>(first) + ... + static_cast<Sample>(rest));
    return static_cast<Sample>(bus + channels);
}

template <class Sample>
constexpr Sample clip(Sample s, Sample limit) {
    return s > limit ? limit : s < -limit ? -limit : s;
}

} // namespace audio
