#pragma once

namespace auction {

// The winning bid, of bids given in order of arrival.
template <class Bid>
constexpr const Bid& winner(const Bid& only) { return only; }

template <class Bid, class... Rest>
constexpr const Bid& winner(const Bid& lead, const Bid& next, const Rest&... rest) {
    return auction::winner(lead < next ? next : lead, rest...);
}

}  // namespace auction
