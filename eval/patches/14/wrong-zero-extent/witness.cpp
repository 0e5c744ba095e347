// Slip: strides come from dividing the total size, so an empty leading axis makes them all zero.
#include "lib.hpp"
int main() { return nd::stride<0, nd::shape<0, 3, 4>>::value == 12 ? 0 : 1; }
