// Fault: states are restored first to last, not in reverse, so a widget named twice stays blocked.
#include "lib.hpp"

int main() {
    lattice::widget width, height;
    lattice::widget& focused = width;
    lattice::with_signals_blocked([&] { width.set_value(4); height.set_value(3); },
                                  width, height, focused);
    width.set_value(5);
    return width.emitted() == 1 ? 0 : 1;
}
