#pragma once
namespace auction {

struct bid {
    int bidder;
    long cents;
};

// The highest of the bids, which are given in order of arrival.
template <class Bid>
constexpr const Bid& winner(const Bid& only) { return only; }

template <class Bid, class... Rest>
constexpr const Bid& winner(const Bid& first, const Bid& second, const Rest&... rest) {
    return auction::winner(first.cents < second.cents ? second : first, rest...);
}

} // namespace auction
