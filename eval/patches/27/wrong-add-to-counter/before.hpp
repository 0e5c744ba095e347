#pragma once

#include <cstdint>

namespace metrics {

using counter = std::uint64_t;

template <class T>
constexpr counter ticks(const T& sample) {
    return static_cast<counter>(sample);
}

inline void add_samples(counter&) {}

// Adds each sample to the counter.
template <class T, class... Rest>
void add_samples(counter& total, const T& first, const Rest&... rest) {
    total += metrics::ticks(first);
    metrics::add_samples(total, rest...);
}

} // namespace metrics
