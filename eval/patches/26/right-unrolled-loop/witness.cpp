// Iterations run in order, each result dies before the next call, and 0 and 300 iterations work.
#include "lib.hpp"

static int live = 0;
struct guard
{
    guard() { ++live; }
    ~guard() { --live; }
};

int main()
{
    std::size_t next = 0;
    bool ok = true;
    auto body = [&](std::size_t i) { ok = ok && i == next++ && live == 0; return guard{}; };
    loops::unroll<0>(body);
    loops::unroll<300>(body);
    return ok && next == 300 ? 0 : 1;
}
