// Fault: when a later lock() throws, the axes that were already locked stay locked.
#include "lib.hpp"

struct Faulted {};

struct TrippedAxis {
    void lock() { throw Faulted{}; }
    void unlock() {}
};

int main() {
    plant::Axis<0> x;
    TrippedAxis y;
    auto move = [] {};
    try {
        plant::with_axes(move, x, y);
    } catch (const Faulted&) {
        return x.held ? 1 : 0;
    }
    return 2;
}
