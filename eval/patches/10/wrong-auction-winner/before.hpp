#pragma once
namespace auction {

struct bid {
    int cents;
    int bidder;
};

constexpr bool operator<(const bid& a, const bid& b) { return a.cents < b.cents; }

template <class Bid>
constexpr Bid winner(const Bid& only) { return only; }

template <class Bid, class... Later>
constexpr Bid winner(const Bid& first, const Bid& second, const Later&... later) {
    return winner(first < second ? second : first, later...);
}

}  // namespace auction
