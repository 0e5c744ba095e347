// Slip: addresses are compared by their signed difference, which is wrong when they lie 2^63 or more apart.
#include "lib.hpp"

int main() {
    return memmap::ascending<0x1000, 0x400000, 0xffff800000000000ull> ? 0 : 1;
}
