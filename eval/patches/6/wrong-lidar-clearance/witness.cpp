// Fault: the comparison is flipped, so a NaN (no echo) discards the nearest range seen so far.
#include "lib.hpp"

#include <limits>

int main() {
    const double no_echo = std::numeric_limits<double>::quiet_NaN();
    return nav::must_brake(1.0, nav::Beam<0>{0.5}, nav::Beam<1>{no_echo}, nav::Beam<2>{9.0}) ? 0 : 1;
}
