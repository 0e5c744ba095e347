// Slip: strides are found by dividing the total size, which gives 0 when a leading extent is 0.
#include "lib.hpp"
int main() { return nd::stride<1, nd::shape<0, 3, 4>>::value == 4 ? 0 : 1; }
