#pragma once

namespace auction {

// The winning bid.
template <class Bid, class... Rest>
constexpr const Bid& highest(const Bid& first, const Rest&... rest) {
    const Bid* best = &first;
    ((best = rest < *best ? best : &rest), ...);
    return *best;
}

} // namespace auction
