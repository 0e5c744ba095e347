// Slip: all locks are taken outside the try, so when a later lock() throws the earlier ones stay held.
#include "lib.hpp"
struct timeout {};
struct lease {
    bool busy = false, held = false;
    void lock() {
        if (busy) throw timeout{};
        held = true;
    }
    void unlock() { held = false; }
};
int main() {
    lease a, b;
    b.busy = true;
    try {
        txn::with_locks([] {}, a, b);
    } catch (const timeout&) {
    }
    return a.held ? 1 : 0;
}
