// Fault: the search no longer stops at the first match, so a stateful predicate also runs on the later axes.
#include "lib.hpp"

int main() {
    // Merge leading axes until the tile holds at least 32 elements.
    std::size_t elements = 1;
    const std::size_t axis = tile::find_axis(tile::shape<4, 8, 16, 3>{}, [&](std::size_t extent) {
        elements *= extent;
        return elements >= 32;
    });
    return axis == 1 && elements == 32 ? 0 : 1;
}
