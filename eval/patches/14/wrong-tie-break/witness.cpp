// Slip: from the third offer on, a tie goes to the later offer and not to the earlier.
#include "lib.hpp"
int main() {
    using auction::bid;
    return auction::winner(bid{1, 50}, bid{2, 90}, bid{3, 90}).bidder == 2 ? 0 : 1;
}
