#pragma once

namespace auction {

struct Bid {
    int bidder;
    long amount;
};

constexpr Bid winning_bid(const Bid& only) { return only; }

template <class... Rest>
constexpr Bid winning_bid(const Bid& first, const Bid& second, const Rest&... rest) {
    return auction::winning_bid(first.amount >= second.amount ? first : second, rest...);
}

} // namespace auction
