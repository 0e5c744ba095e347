// Periods in microseconds work as long as their common multiple fits.
#include "lib.hpp"

int main() { return sched::hyperperiod<100000, 250000, 500000> == 500000 ? 0 : 1; }
