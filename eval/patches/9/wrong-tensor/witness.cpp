// Slip: the stride is the volume divided by the leading extents, which gives 0 when a leading extent is 0 (an empty batch).
#include "lib.hpp"

int main() { return tensor::stride<0, 0, 3, 4>::value == 12 ? 0 : 1; }
