// Slip: sizeof is now taken of every block, also those after the first fit, which may be incomplete types.
#include "lib.hpp"
struct small_block { char bytes[16]; };
struct medium_block { char bytes[64]; };
struct huge_block; // defined only where it is needed
int main() { return poolpick::first_fit<32, small_block, medium_block, huge_block> == 1 ? 0 : 1; }
