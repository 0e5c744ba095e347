// Slip: each lock is released after its own visit instead of being held until the sweep ends.
#include "lib.hpp"

static int held;
struct shard {
    void lock() { ++held; }
    void unlock() { --held; }
};

int main() {
    shard table[3];
    int at_last = 0;
    auto look = [&](shard&) { at_last = held; };
    shardlock::sweep<3>(table, look);
    return at_last == 3 && held == 0 ? 0 : 1;
}
