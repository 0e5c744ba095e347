// Slip: strides are found by dividing the whole volume, so an empty outer axis makes the inner strides zero.
#include "lib.hpp"
int main() {
    // An empty batch of 3 x 4 matrices.
    return ndshape::stride<1, 0, 3, 4>::value == 4 && ndshape::stride<2, 0, 3, 4>::value == 1 ? 0 : 1;
}
