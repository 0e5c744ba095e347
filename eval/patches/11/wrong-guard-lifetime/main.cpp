#include "lib.hpp"
#include <utility>

// Single-threaded build: there is nothing to lock.
struct null_latch { void acquire() {} void release() {} };

template <int... I>
int commit(std::integer_sequence<int, I...>) {
    null_latch pages[sizeof...(I)];
    int runs = 0;
    auto body = [&] { ++runs; };
    txn::with_all(body, pages[I]...);
    return runs;
}

int main() { return commit(std::make_integer_sequence<int, 80>{}) == 1 ? 0 : 1; }
