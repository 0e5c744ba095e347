#pragma once

namespace auction {

struct Bid {
    int bidder;
    long amount;
};

constexpr Bid winning_bid(const Bid& only) { return only; }

template <class... Rest>
constexpr Bid winning_bid(const Bid& first, const Bid& second, const Rest&... rest) {
    const Bid others[] = {second, rest...};
    Bid best = first;
    for (const Bid& bid : others)
        if (bid.amount >= best.amount) best = bid;
    return best;
}

} // namespace auction
