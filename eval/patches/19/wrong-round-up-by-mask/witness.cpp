// Slip: rounding up with a mask is right only when the page size is a power of two; DataFlash pages have 264 bytes.
#include "lib.hpp"
int main() { return flashmap::footprint<264, 100, 300>::value == 792 ? 0 : 1; }
