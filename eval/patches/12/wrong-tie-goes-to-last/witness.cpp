// Slip: from the third bid on, a tie goes to the later bid instead of the earlier.
#include "lib.hpp"

int main() {
    const auction::bid a{1, 100}, b{2, 250}, c{3, 250};
    return auction::winner(a, b, c).bidder == 2 ? 0 : 1;
}
