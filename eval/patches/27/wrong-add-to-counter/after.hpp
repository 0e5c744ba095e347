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
    const counter amounts[] = {metrics::ticks(first), metrics::ticks(rest)...};
    for (counter amount : amounts) total += amount;
}

} // namespace metrics
