// Slip: the reference level is taken by reference, not copied, so it changes midway when it is one of the channels.
#include "lib.hpp"

int main() {
    double left = 4.0, centre = 8.0, right = 2.0;
    mixer::normalise(centre, left, centre, right);
    return left == 0.5 && centre == 1.0 && right == 0.25 ? 0 : 1;
}
