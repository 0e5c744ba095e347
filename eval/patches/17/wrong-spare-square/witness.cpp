// Slip: the loop squares the base once more than needed, which overflows although the result fits.
#include "lib.hpp"
static_assert(fixedpt::scale<10, 18>::value == 1000000000000000000LL);
int main() { return 0; }
