// Slip: the stride is derived by dividing the size, so it is 0 for an empty outer axis.
#include "lib.hpp"
int main() { return ndshape::shape<0, 3, 4>::stride == 12 ? 0 : 1; }
