// Slip: the loop squares once more than needed, which overflows a signed type although the result fits.
#include "lib.hpp"
constexpr int nanos_per_second = numerix::power<9>(10);
int main() { return nanos_per_second == 1000000000 ? 0 : 1; }
