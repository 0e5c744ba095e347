#pragma once

namespace nav {

// One beam's range, in metres.
template <int Bearing>
struct Beam {
    double range;
};

// The distance to the nearest obstacle, and at most the horizon.
constexpr double clearance(double horizon) { return horizon; }

template <class B, class... Rest>
constexpr double clearance(double horizon, const B& beam, const Rest&... rest) {
    return clearance(beam.range < horizon ? beam.range : horizon, rest...);
}

template <class... Beams>
constexpr bool must_brake(double stopping_distance, const Beams&... beams) {
    return clearance(100.0, beams...) < stopping_distance;
}

}  // namespace nav
