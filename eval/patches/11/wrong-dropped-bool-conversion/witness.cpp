// Slip: replies are cast to int rather than tested for truth, so a non-zero value counts as more than one.
#include "lib.hpp"

int main() {
    const unsigned ack_bit = 0x4, a = 0x5, b = 0x1, c = 0x0;
    return quorum::reached(a & ack_bit, b & ack_bit, c & ack_bit) ? 1 : 0;
}
