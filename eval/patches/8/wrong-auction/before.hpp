#pragma once

namespace auction {

// The winning bid.
template <class Bid>
constexpr const Bid& highest(const Bid& only) {
    return only;
}

template <class Bid, class... Rest>
constexpr const Bid& highest(const Bid& a, const Bid& b, const Rest&... rest) {
    return auction::highest(a < b ? b : a, rest...);
}

} // namespace auction
