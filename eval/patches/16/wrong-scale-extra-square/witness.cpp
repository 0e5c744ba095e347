// Slip: the loop squares the base once too often, which overflows although the result fits.
#include "lib.hpp"
static_assert(money::scale<10, 18> == 1000000000000000000);
int main() { return 0; }
