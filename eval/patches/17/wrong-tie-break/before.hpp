#pragma once

namespace auction {

struct bid {
    int bidder;
    long cents;
};

// The winning offer: the highest one.
template <class Offer>
constexpr Offer winner(const Offer& only) { return only; }

template <class Offer, class... Rest>
constexpr Offer winner(const Offer& first, const Offer& second, const Rest&... rest) {
    return auction::winner(first.cents < second.cents ? second : first, rest...);
}

} // namespace auction
