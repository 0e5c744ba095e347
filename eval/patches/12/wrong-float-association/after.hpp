#pragma once
#include <cstddef>

namespace optics {

// Optical path length of a ray: the sum of index times thickness over N layers.

template <std::size_t N>
constexpr double path_length(const double* index, const double* thickness) {
    double total = 0.0;
    for (std::size_t i = 0; i != N; ++i) {
        const double here = index[i] * thickness[i];
        total += here;
    }
    return total;
}

} // namespace optics
