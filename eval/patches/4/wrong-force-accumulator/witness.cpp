// Fault: the rewrite calls a copy of each term, so a stateful term (a thermostat's generator) never advances.
#include "lib.hpp"
using namespace verlet;

struct Langevin {
    unsigned state = 1;
    Vec3 operator()(const Body&) {
        state = state * 1664525u + 1013904223u;
        return {static_cast<double>(state >> 8), 0, 0};
    }
};

int main() {
    Body b{};
    Langevin noise;
    apply_forces(b, noise);
    const double first = b.force.x;
    apply_forces(b, noise);
    return b.force.x != first ? 0 : 1;
}
