// Slip: the multiplicative formula wraps in an intermediate product although the result fits in 64 bits.
#include "lib.hpp"

int main() { return lottery::draws<64, 32> == 1832624140942590534ull ? 0 : 1; }
