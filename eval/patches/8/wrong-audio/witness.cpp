// Slip: rounding up by a mask works only for powers of two, and a 24-bit stereo frame has 6 bytes.
#include "lib.hpp"

int main() {
    return audio::pool_bytes<6, 7, 13>::value == 30 ? 0 : 1;
}
