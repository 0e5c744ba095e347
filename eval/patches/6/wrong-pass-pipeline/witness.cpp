// Fault: results are ORed into a byte unconverted, so a pass that reports 256 edits counts as no change.
#include "lib.hpp"

struct DeadCode {
    int run(opt::Module& m) const {
        const int removed = m.instructions / 2;
        m.instructions -= removed;
        return removed;
    }
};

int main() {
    opt::Module m{512};
    return opt::run_passes(m, DeadCode{}) ? 0 : 1;
}
