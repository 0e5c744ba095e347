// Slip: a std::tuple of guards constructs its elements last to first, which reverses the lock order.
#include "lib.hpp"
static int order = 0;
struct latch {
    int id;
    void lock() { order = order * 10 + id; }
    void unlock() {}
};
int main() {
    latch x{1}, y{2}, z{3};
    auto body = [] {};
    txn::with_locks(body, x, y, z);
    return order == 123 ? 0 : 1;
}
