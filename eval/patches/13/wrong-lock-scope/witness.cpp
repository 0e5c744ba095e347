// Slip: the scope guards are gone, so the locks stay held when the body throws.
#include "lib.hpp"
struct latch { bool held = false; void lock() { held = true; } void unlock() { held = false; } };
int main() {
    latch a, b;
    auto body = [] { throw 1; };
    try { txn::locked(body, a, b); } catch (int) {}
    return a.held || b.held;
}
