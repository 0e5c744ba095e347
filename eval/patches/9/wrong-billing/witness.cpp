// Slip: the balance is converted to Money once at the end, not after each charge, so fractions add up.
#include "lib.hpp"

int main() { return billing::post(100L, 0.5, 0.75) == 100 ? 0 : 1; }
