// Slip: peak is now taken by reference, so it changes midway when it is one of the samples.
#include "lib.hpp"
int main() {
    double s[3] = {2, 8, 4};
    dsp::normalise<3>(s, s[1]);
    return s[2] == 0.5 ? 0 : 1;
}
