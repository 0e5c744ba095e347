// Slip: each voice used to get a fresh copy of the callable; now its state carries over.
#include "lib.hpp"

struct humanise {
    int seed;
    void operator()(synth::voice& v) { seed = seed * 3 + 1; v.pitch = 440 + seed; }
};

int main() {
    synth::voice left, right;
    synth::load(humanise{1}, left, right);
    return left.pitch == right.pitch ? 0 : 1;
}
