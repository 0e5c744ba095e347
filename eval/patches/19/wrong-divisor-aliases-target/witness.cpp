// Slip: the divisor is now taken by reference, so it changes midway when it is one of the components (a pivot).
#include "lib.hpp"
int main() {
    double row[] = {2, 6, 10};
    homog::divide_all(row[0], row[0], row[1], row[2]);
    return row[0] == 1 && row[1] == 3 && row[2] == 5 ? 0 : 1;
}
