// Slip: only the first lock has a guard; the others stay locked if the callable throws.
#include "lib.hpp"
struct latch {
    bool locked = false;
    void lock() { locked = true; }
    void unlock() { locked = false; }
};
int main() {
    latch a, b, c;
    auto job = [] { throw 1; };
    try {
        latchkit::with_locks(job, a, b, c);
    } catch (int) {
    }
    return a.locked || b.locked || c.locked ? 1 : 0;
}
