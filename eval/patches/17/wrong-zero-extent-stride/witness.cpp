// Slip: strides come from dividing the volume, so an empty batch dimension makes them all zero.
#include "lib.hpp"
int main() { return nd::stride<0, 0, 3, 4> == 12 ? 0 : 1; }
