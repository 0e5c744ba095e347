#include "lib.hpp"

int main() {
    if (bezier::binomial<60, 30>::value != 118264581564861424ull) return 1;
    if (bezier::binomial<52, 5>::value != 2598960) return 2;
    return bezier::midpoint_weight<4, 2>() == 0.375 ? 0 : 3;
}
