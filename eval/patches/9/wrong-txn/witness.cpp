// Slip: the guard is set up only after all locks are taken, so a lock() that throws leaks the earlier locks.
#include "lib.hpp"

struct Timeout {};
struct Lock {
    bool busy;
    bool taken = false;
    void lock() {
        if (busy) throw Timeout{};
        taken = true;
    }
    void unlock() { taken = false; }
};

int main() {
    Lock a{false}, b{true};
    auto body = [] {};
    try {
        txn::with_locks(body, a, b);
    } catch (const Timeout&) {
        return a.taken ? 1 : 0;
    }
    return 2;
}
