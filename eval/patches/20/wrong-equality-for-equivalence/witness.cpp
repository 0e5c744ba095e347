// Slip: == stands in for equivalence under <, so elements that rank alike but are unequal end the comparison.
#include "lib.hpp"
struct card {
    int rank, suit;
    bool operator<(const card& o) const { return rank < o.rank; }
    bool operator==(const card& o) const { return rank == o.rank && suit == o.suit; }
};
int main() {
    card a[] = {{10, 0}, {3, 0}};
    card b[] = {{10, 1}, {7, 0}};
    return sortkey::key_less(a, b) ? 0 : 1;
}
