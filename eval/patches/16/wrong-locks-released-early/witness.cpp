// Slip: the guards in the fold are temporaries, released before the body runs.
#include "lib.hpp"
struct latch { int held = 0; void acquire() { held = 1; } void release() { held = 0; } };
int main() {
    latch a, b;
    return txn::atomically([&] { return a.held + b.held; }, a, b) == 2 ? 0 : 1;
}
