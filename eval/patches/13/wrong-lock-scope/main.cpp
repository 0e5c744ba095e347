#include "lib.hpp"
#include <utility>

struct latch {
    int depth = 0;
    void lock() { ++depth; }
    void unlock() { --depth; }
};

template <int... I>
int commit(std::integer_sequence<int, I...>) {
    latch rows[sizeof...(I)];
    int seen = 0;
    auto body = [&] { seen = rows[0].depth; };
    txn::locked(body, rows[I]...);
    return seen - 1 + rows[0].depth;
}

int main() { return commit(std::make_integer_sequence<int, 40>{}); }
