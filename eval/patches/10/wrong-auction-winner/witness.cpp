// Slip: from the third bid on, a tie goes to the later bid and not the earlier.
#include "lib.hpp"
int main() {
    using auction::bid;
    return auction::winner(bid{100, 1}, bid{250, 2}, bid{250, 3}).bidder == 2 ? 0 : 1;
}
