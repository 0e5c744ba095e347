// The carry is wrapped only once, at the end, so a carry produced by that wrap is dropped.
#include "lib.hpp"

int main() {
    return wire::checksum<0xFFFF, 0xC000, 0x4000> == 0xFFFE ? 0 : 1;
}
