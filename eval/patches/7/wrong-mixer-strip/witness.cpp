// A const strip comes back as a non-const reference, so the mutating overload is chosen.
#include "lib.hpp"

struct Equaliser {
    int gain = 4;
    bool dirty = false;
    int& band() { dirty = true; return gain; }
    int band() const { return gain; }
};

int main() {
    desk::Fader<0, 0> fader;
    Equaliser eq;
    const Equaliser& view = eq;
    const int gain = desk::strip<1>(fader, view).band();
    return gain == 4 && !eq.dirty ? 0 : 1;
}
