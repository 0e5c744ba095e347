// The 32nd flag sets bit 31 and nothing above it.
#include "lib.hpp"

int main() {
    bool flags[32] = {};
    flags[31] = true;
    return bits::pack(flags) == 0x80000000ull ? 0 : 1;
}
