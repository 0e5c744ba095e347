// If a lock throws, those already taken are given back.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct timed_lock
{
    bool busy = false;
    bool held = false;
    void lock()
    {
        if (busy)
            throw 1;
        held = true;
    }
    void unlock() { held = false; }
};

int main()
{
    timed_lock a, b;
    b.busy = true;
    try {
        guard::with_locks([] {}, a, b);
    } catch (int) {
        return a.held ? 1 : 0;
    }
    return 2;
}
