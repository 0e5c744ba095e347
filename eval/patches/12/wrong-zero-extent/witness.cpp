// Slip: strides come from dividing the volume, so a zero extent also zeroes the strides of the axes after it.
#include "lib.hpp"

int main() { return grid::stride<1, 3, 0, 5> == 5 ? 0 : 1; }
