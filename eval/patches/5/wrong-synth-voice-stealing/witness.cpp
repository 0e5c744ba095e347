// Fault: among equally quiet voices the first is now stolen, where it used to be the last.
#include "lib.hpp"

struct Voice {
    float envelope;
    float level() const { return envelope; }
};

int main() {
    const Voice bass{0.5f}, lead{0.9f}, pad{0.5f};
    return polyphon::voice_to_steal(bass, lead, pad).slot == 2 ? 0 : 1;
}
