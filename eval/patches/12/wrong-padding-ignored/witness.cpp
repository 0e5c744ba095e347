// Slip: each size is aligned instead of the running offset, so the padding between objects is lost.
#include "lib.hpp"

int main() {
    return arena::cursor_after<0, char, double>::value == alignof(double) + sizeof(double) ? 0 : 1;
}
