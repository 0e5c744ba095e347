// Slip: the helper takes the divisor by reference, not by value, so a divisor that is a component changes midway.
#include "lib.hpp"

int main() {
    double row[3] = {2.0, 4.0, 8.0};
    vecmath::divide(row, row[0]);
    return row[0] == 1.0 && row[1] == 2.0 && row[2] == 4.0 ? 0 : 1;
}
