// Slip: memmove does not repeat the pattern when source and destination overlap, as the forward copy did.
#include "lib.hpp"

int main() {
    lz::byte window[16] = {'a', 'b'};
    lz::emit_match<6>(window + 2, 2);
    return window[6] == 'a' && window[7] == 'b' ? 0 : 1;
}
