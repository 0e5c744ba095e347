#include "lib.hpp"

struct state { std::size_t next = 0; bool ordered = true; };
static void record(std::size_t i, void* p) {
    state& s = *static_cast<state*>(p);
    if (i != s.next++) s.ordered = false;
}
static void fail_at_two(std::size_t i, void* p) {
    record(i, p);
    if (i == 2) throw 1;
}
int main() {
    dsp::for_each_tap<0>(nullptr, nullptr);
    state a, b;
    dsp::for_each_tap<300>(record, &a);
    if (a.next != 300 || !a.ordered) return 1;
    try {
        dsp::for_each_tap<8>(fail_at_two, &b);
        return 2;
    } catch (int) {
    }
    return b.next == 3 && b.ordered ? 0 : 3;
}
