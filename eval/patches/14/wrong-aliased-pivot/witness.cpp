// Slip: the divisor is no longer copied, so it changes midway when it is an element of the row.
#include "lib.hpp"
int main() {
    linalg::row<int, 3> r{{2, 4, 6}};
    linalg::divide(r, r.at[0]);
    return r.at[1] == 2 && r.at[2] == 3 ? 0 : 1;
}
