#pragma once

#include <cstdint>

namespace ward {

struct Sample {
    std::int32_t value;
    std::int32_t minute;
};

// The highest of the monitors' latest samples.
template <class Monitor>
constexpr Sample peak(const Monitor& only) {
    return only.latest();
}

template <class First, class Second, class... Rest>
constexpr Sample peak(const First& first, const Second& second, const Rest&... rest) {
    const Sample mine = first.latest();
    const Sample others = ward::peak(second, rest...);
    return mine.value < others.value ? others : mine;
}

constexpr bool needs_review(Sample sample, std::int32_t limit) {
    return sample.value > limit;
}

}  // namespace ward
