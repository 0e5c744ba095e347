// Slip: the fold's seed +0.0 is no identity for -0.0, so the sign is lost and atan2 takes the other branch.
#include "lib.hpp"
#include <cmath>

struct Compensator {
    double thickness;
    double phase(double wavelength) const { return -thickness / wavelength; }
};

int main() {
    double p = optics::total_phase(0.5, Compensator{0.0}, Compensator{0.0});
    return std::atan2(p, -1.0) < 0 ? 0 : 1;
}
