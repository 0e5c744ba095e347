// Slip: max_align_t is taken for the strictest alignment, which is wrong for over-aligned types.
#include "lib.hpp"

struct alignas(64) counter { long hits; };

int main() { return mailbox::slot_layout<int, counter>::align == 64 ? 0 : 1; }
