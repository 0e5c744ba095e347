// Slip: multiplying before dividing wraps for large periods, although the result fits.
#include "lib.hpp"
int main() { return rt::hyperperiod<rt::task<100000>, rt::task<250000>> == 500000 ? 0 : 1; }
