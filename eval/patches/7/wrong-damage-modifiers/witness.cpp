// Each intermediate result is converted back to the starting type, so fractions are lost between modifiers.
#include "lib.hpp"

int main() {
    const auto critical = [](auto amount) { return amount * 1.5; };
    const auto backstab = [](auto amount) { return amount * 2; };
    return combat::resolve(5, critical, backstab) == 15 ? 0 : 1;
}
