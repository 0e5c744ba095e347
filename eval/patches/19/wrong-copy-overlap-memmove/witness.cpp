// Slip: memmove does not repeat the pattern as a front-to-back copy does when the ranges overlap (an LZ77 match).
#include "lib.hpp"
int main() {
    char window[8] = {'a', 'b'};
    lzcore::copy_forward<6>(window + 2, window);
    return window[6] == 'a' && window[7] == 'b' ? 0 : 1;
}
