#pragma once

namespace auction {

// The winning bid, of bids given in order of arrival.
template <class Bid, class... Rest>
constexpr const Bid& winner(const Bid& first, const Rest&... rest) {
    const Bid* const bids[] = {&first, &rest...};
    const Bid* lead = bids[0];
    for (decltype(sizeof(0)) i = 1; i <= sizeof...(Rest); ++i)
        lead = *bids[i] < *lead ? lead : bids[i];
    return *lead;
}

}  // namespace auction
