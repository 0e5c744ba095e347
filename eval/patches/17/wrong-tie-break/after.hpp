#pragma once

namespace auction {

struct bid {
    int bidder;
    long cents;
};

// The winning offer: the highest one.
template <class Offer, class... Rest>
constexpr Offer winner(const Offer& first, const Rest&... rest) {
    const Offer* best = &first;
    ((best = best->cents > rest.cents ? best : &rest), ...);
    return *best;
}

} // namespace auction
