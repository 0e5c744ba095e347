// Slip: the fold instantiates the trait for types after the first failure, which may be incomplete.
#include "lib.hpp"

struct frame { char pixels[4096]; };
struct opaque;

int main() { return mailbox::slot_bytes<int, frame, opaque>() == 8 ? 0 : 1; }
