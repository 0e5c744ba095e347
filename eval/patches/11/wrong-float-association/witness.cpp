// Slip: a right-associated floating-point sum became a left fold, which rounds differently.
#include "lib.hpp"

int main() {
    using optics::segment;
    // 0.1 + (0.2 + 0.3) is 0.6; (0.1 + 0.2) + 0.3 is not.
    return optics::path_length(segment{0.1, 1}, segment{0.2, 1}, segment{0.3, 1}) == 0.6 ? 0 : 1;
}
