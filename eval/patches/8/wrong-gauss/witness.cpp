// Slip: the pivot is now taken by reference, so it changes midway when it is itself an entry of the row.
#include "lib.hpp"

int main() {
    double row[] = {2.0, 4.0, 6.0};
    gauss::divide_row(row[0], row[0], row[1], row[2]);
    return row[0] == 1.0 && row[1] == 2.0 && row[2] == 3.0 ? 0 : 1;
}
