// Slip: the loop leaves at the first argument that does not fit, so later small ones no longer take the free registers.
#include "lib.hpp"
struct matrix { double cell[9]; };
int main() { return ffi::stack_words<void(int, matrix, int)>::value == 9 ? 0 : 1; }
