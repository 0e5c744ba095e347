// Slip: origin is now a reference, so it changes midway when it is also one of the stamps.
#include "lib.hpp"
int main() {
    long start = 100, middle = 130, end = 170;
    timeline::rebase(start, start, middle, end);
    return start == 0 && middle == 30 && end == 70 ? 0 : 1;
}
