// Slip: of equal highest offers the last now wins, not the first.
#include "lib.hpp"
int main() {
    using auction::bid;
    return auction::winner(bid{1, 50}, bid{2, 90}, bid{3, 90}).bidder == 2 ? 0 : 1;
}
