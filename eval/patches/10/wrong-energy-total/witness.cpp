// Slip: a right-nested floating-point sum became a left fold, which rounds differently.
#include "lib.hpp"
int main() { return metering::total(1.0, 1e17, -1e17) == 1.0 ? 0 : 1; }
