// Slip: among equal bids the last one now wins, where the first one used to.
#include "lib.hpp"

struct Bid {
    int cents, bidder;
    bool operator<(const Bid& o) const { return cents < o.cents; }
};

int main() {
    Bid a{100, 1}, b{250, 2}, c{250, 3};
    return auction::highest(a, b, c).bidder == 2 ? 0 : 1;
}
