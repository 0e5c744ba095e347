// Slip: off by one; regions that only touch end to start now count as overlapping.
#include "lib.hpp"
using memmap::region;
int main() { return memmap::disjoint<region{0x000, 0x100}, region{0x100, 0x100}>::value ? 0 : 1; }
