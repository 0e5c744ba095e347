// Slip: the loop multiplies before it divides, so large periods wrap although their least common multiple fits.
#include "lib.hpp"

int main() { return rtos::hyperperiod<100000, 250000> == 500000 ? 0 : 1; }
