// Slip: the loop stops at the first unequal part, not the first non-equivalent one, which breaks weak orders.
#include "lib.hpp"
struct card {
    int rank;
    char suit;
    bool operator<(const card& o) const { return rank < o.rank; }
    bool operator==(const card& o) const { return rank == o.rank && suit == o.suit; }
};
int main() {
    card a[] = {{13, 'h'}, {4, 'c'}}, b[] = {{13, 's'}, {9, 'd'}};
    return keyorder::key_less<2>(a, b) ? 0 : 1;
}
