// Slip: the floating-point sum associates from the left, not the right, so it rounds differently.
#include "lib.hpp"

int main() {
    const double index[] = {1.0, 1.0, 1.0};
    const double thickness[] = {0.1, 0.2, 0.3};
    return optics::path_length<3>(index, thickness) == 0.1 + (0.2 + 0.3) ? 0 : 1;
}
