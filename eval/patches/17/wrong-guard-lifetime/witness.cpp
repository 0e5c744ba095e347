// Slip: the guards are temporaries, and so are released before the body runs.
#include "lib.hpp"
struct page { int pins = 0; void acquire() { ++pins; } void release() { --pins; } };
int main() {
    page a, b;
    auto body = [&] { return a.pins + b.pins; };
    return txn::with_pinned(body, a, b) == 2 ? 0 : 1;
}
