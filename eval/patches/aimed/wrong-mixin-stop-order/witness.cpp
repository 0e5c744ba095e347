// Slip: a right comma fold still runs left to right, so services stop in starting order, not in reverse.
#include "lib.hpp"
struct host { bool disk = false, flushed = false; };
struct disk {
    static constexpr void start(host& h) { h.disk = true; }
    static constexpr void stop(host& h) { h.disk = false; }
};
struct cache {
    static constexpr void start(host&) {}
    static constexpr void stop(host& h) { h.flushed = h.disk; }
};
int main() {
    host h;
    boot::system<host, disk, cache>::start(h);
    boot::system<host, disk, cache>::stop(h);
    return h.flushed ? 0 : 1;
}
