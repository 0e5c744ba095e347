// Slip: the bus is added last instead of first, so floating-point sums round differently.
#include "lib.hpp"
int main() { return audio::mix(1e8f, -1e8f, 1.0f) == 1.0f ? 0 : 1; }
