// Slip: the comparison is turned round, so of equal bids the last now wins, not the first.
#include "lib.hpp"

struct Bid {
    int price, bidder;
    bool operator<(const Bid& other) const { return price < other.price; }
};

int main() {
    const Bid a{10, 1}, b{30, 2}, c{30, 3};
    return auction::winner(a, b, c).bidder == 2 ? 0 : 1;
}
