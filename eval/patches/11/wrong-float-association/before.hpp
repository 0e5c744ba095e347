#pragma once

namespace optics {

struct segment {
    double length;
    double index;
};

constexpr double optical_length(const segment& s) { return s.length * s.index; }

// Optical path length of a ray through the segments.
constexpr double path_length() { return 0.0; }

template <class S, class... Rest>
constexpr double path_length(const S& s, const Rest&... rest) {
    return optical_length(s) + path_length(rest...);
}

} // namespace optics
