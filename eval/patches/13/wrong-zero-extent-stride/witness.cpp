// Slip: strides are divided out of the total size, which gives 0 for an empty batch.
#include "lib.hpp"
static_assert(grid::stride_v<0, 0, 3, 4> == 12);
int main() { return 0; }
