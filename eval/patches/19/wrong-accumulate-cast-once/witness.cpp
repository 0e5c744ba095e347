// Slip: the balance is converted to Acc only after the first and last items, not after each, so fractions carry over.
#include "lib.hpp"
int main() {
    // Whole cents: each interest payment is rounded down as it is posted.
    return ledger::post(100L, 1.5, 2.5, 3.5) == 106 ? 0 : 1;
}
