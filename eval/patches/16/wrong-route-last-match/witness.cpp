// Slip: the loop has no break, so the last of several matching filters wins instead of the first.
#include "lib.hpp"
int main() { return can::mailbox<0x123, can::filter<0x123>, can::filter<0, 0>>::value == 0 ? 0 : 1; }
