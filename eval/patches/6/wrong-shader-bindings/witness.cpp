// Fault: the trip count rounds each end apart, so some ranges with both ends off the step get one slot too many.
#include "lib.hpp"

int main() {
    int calls = 0;
    auto bind = [&](std::size_t) { ++calls; };
    gfx::for_each_slot<3, 10, 4>(bind);
    return calls == 2 ? 0 : 1;
}
