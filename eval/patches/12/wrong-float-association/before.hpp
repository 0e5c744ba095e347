#pragma once
#include <cstddef>

namespace optics {

// Optical path length of a ray: the sum of index times thickness over N layers.

template <std::size_t N>
constexpr double path_length(const double* index, const double* thickness) {
    if constexpr (N == 0) {
        return 0.0;
    } else {
        const double here = index[0] * thickness[0];
        return here + path_length<N - 1>(index + 1, thickness + 1);
    }
}

} // namespace optics
