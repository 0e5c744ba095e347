#include "lib.hpp"

struct Watchdog : sched::Timer {
    Watchdog() : sched::Timer{3, 9} {}
    Watchdog(const Watchdog&) = delete;
    void operator&() const = delete;
    int due = 1000;  // hides the base's member
};
static_assert(sched::earliest(sched::Timer{2, 1}, sched::Timer{1, 2}).task == 2);

int main() {
    sched::Timer a{5, 1}, b{4, 2}, c{4, 3};
    static_assert(std::is_same_v<decltype(sched::earliest(a, b)), const sched::Timer&>);
    static_assert(noexcept(sched::earliest(a, b)));
    if (&sched::earliest(a) != &a) return 1;
    if (&sched::earliest(a, b, c) != &b) return 2;
    if (&sched::earliest(c, a, b) != &c) return 3;
    Watchdog w;
    return sched::earliest(a, w, b).task == 9 ? 0 : 4;
}
