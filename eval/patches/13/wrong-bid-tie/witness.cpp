// Slip: from the third offer on, a tie goes to the later offer, not the earlier.
#include "lib.hpp"
struct bid { int cents, bidder; };
bool operator<(const bid& a, const bid& b) { return a.cents < b.cents; }
int main() {
    bid a{10, 1}, b{30, 2}, c{30, 3};
    return auction::best(a, b, c).bidder == 2 ? 0 : 1;
}
