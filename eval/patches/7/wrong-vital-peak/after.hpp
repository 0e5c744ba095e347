#pragma once

#include <cstdint>

namespace ward {

struct Sample {
    std::int32_t value;
    std::int32_t minute;
};

// The highest of the monitors' latest samples.
template <class First, class... Rest>
constexpr Sample peak(const First& first, const Rest&... rest) {
    const Sample samples[] = {first.latest(), rest.latest()...};
    Sample best = samples[0];
    for (const Sample& sample : samples) {
        best = sample.value < best.value ? best : sample;
    }
    return best;
}

constexpr bool needs_review(Sample sample, std::int32_t limit) {
    return sample.value > limit;
}

}  // namespace ward
