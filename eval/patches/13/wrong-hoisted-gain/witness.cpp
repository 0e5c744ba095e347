// Slip: the gain is copied once, so a gain that aliases a sample is no longer read afresh.
#include "lib.hpp"
int main() {
    int block[3] = {1, 2, 3};
    dsp::scale(block, block[1]);
    return block[2] == 12 ? 0 : 1;
}
