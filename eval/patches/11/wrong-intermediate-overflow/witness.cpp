// Slip: multiplies before dividing, so the intermediate wraps although the result fits.
#include "lib.hpp"

int main() { return tempo::hyperperiod<100000, 250000> == 500000 ? 0 : 1; }
