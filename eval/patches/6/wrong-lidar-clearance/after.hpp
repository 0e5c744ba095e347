#pragma once

namespace nav {

// One beam's range, in metres.
template <int Bearing>
struct Beam {
    double range;
};

// The distance to the nearest obstacle, and at most the horizon.
template <class... Beams>
constexpr double clearance(double horizon, const Beams&... beams) {
    const double ranges[] = {horizon, static_cast<double>(beams.range)...};
    double nearest = horizon;
    for (double range : ranges) nearest = nearest < range ? nearest : range;
    return nearest;
}

template <class... Beams>
constexpr bool must_brake(double stopping_distance, const Beams&... beams) {
    return clearance(100.0, beams...) < stopping_distance;
}

}  // namespace nav
