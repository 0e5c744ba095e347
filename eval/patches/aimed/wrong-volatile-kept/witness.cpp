// Slip: adding const to both sides replaces remove_cv, and forgets volatile.
#include "lib.hpp"

int main() { return mmio::carries<volatile unsigned, mmio::bus<char, unsigned>>::value ? 0 : 1; }
