// Slip: the guards are now temporaries of an earlier statement, and are released before the body runs.
#include "lib.hpp"

struct latch {
    bool held = false;
    void acquire() { held = true; }
    void release() { held = false; }
};

int main() {
    latch a, b;
    bool safe = false;
    auto body = [&] { safe = a.held && b.held; };
    txn::with_all(body, a, b);
    return safe ? 0 : 1;
}
