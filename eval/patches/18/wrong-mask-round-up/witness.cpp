// Slip: rounding up with a bit mask is right only for a granule that is a power of two.
#include "lib.hpp"

int main() { return arena::footprint<12, 5, 13>::value == 36 ? 0 : 1; }
