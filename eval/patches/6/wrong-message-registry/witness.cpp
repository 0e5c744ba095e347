// Fault: ids are masked to 11 bits, so extended CAN ids that differ only in their upper bits count as equal.
#include "lib.hpp"

static_assert(bus::distinct_ids_v<bus::Message<0x18FEF100>, bus::Message<0x0CF00100>>);

int main() {}
