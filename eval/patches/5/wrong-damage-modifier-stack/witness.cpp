// Fault: each intermediate result is converted back to the base amount's type, so fractions are lost between modifiers.
#include "lib.hpp"

struct Multiplier {
    double factor;
    double apply(double amount) const { return amount * factor; }
};

int main() {
    // 5 * 1.5 * 2 is 15; cut to int after the first step it is 14.
    return skirmish::resolve_damage(5, Multiplier{1.5}, Multiplier{2.0}) == 15 ? 0 : 1;
}
