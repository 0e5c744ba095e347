#pragma once

namespace optics {

struct segment {
    double length;
    double index;
};

constexpr double optical_length(const segment& s) { return s.length * s.index; }

// Optical path length of a ray through the segments.
template <class... S>
constexpr double path_length(const S&... s) {
    return (0.0 + ... + optical_length(s));
}

} // namespace optics
