// Slip: the loop squares the base once more than needed, which overflows in a constant expression though the result fits.
#include "lib.hpp"
constexpr int scale = numkit::ipow<8>(10);
int main() { return scale == 100000000 ? 0 : 1; }
