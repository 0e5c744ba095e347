#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int held = 0;
struct latch { void lock() { ++held; } void unlock() { --held; } };
int main() {
    latch a, b, c;
    auto body = [] { throw 1; };
    try { txn::with_locks(body, a, b, c); } catch (int) {}
    return held != 0;
}
