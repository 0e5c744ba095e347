#include "lib.hpp"
using vm::slot_of;
static_assert(slot_of<>(0) == -1);
static_assert(slot_of<1, 2>(0) == -1);
static_assert(slot_of<0>(0) == 0);
static_assert(slot_of<5, 7, 7, 5>(7) == 1);
static_assert(slot_of<1, 2, ~0u>(~0u) == 2);
static_assert(noexcept(slot_of<1>(1)));
int main() {
    volatile unsigned op = 30;
    return slot_of<10, 20, 30>(op) == 2 && slot_of<10, 20>(op) == -1 ? 0 : 1;
}
