// Fault: reading no longer stops at the first failure, so a later, narrower field takes bytes of the truncated one.
#include "lib.hpp"

int main() {
    const unsigned char bytes[] = {1, 2, 3};
    packet::reader r{bytes, sizeof bytes};
    unsigned char version = 0, flags = 77;
    unsigned int length = 0;
    if (packet::read_fields(r, version, length, flags)) return 1;
    return version == 1 && flags == 77 && r.pos == 1 ? 0 : 2;
}
