#include "lib.hpp"

struct shard {
    int items = 3;
    void lock() {}
    void unlock() {}
};

int main() {
    shard table[128];
    int total = 0;
    auto count = [&](shard& s) { total += s.items; };
    auto clear = [](shard& s) { s.items = 0; };
    shardlock::sweep<128>(table, count);
    shardlock::sweep<64>(table, clear);
    return total == 384 && table[63].items == 0 && table[64].items == 3 ? 0 : 1;
}
