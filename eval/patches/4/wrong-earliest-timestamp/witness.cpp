// Fault: among equally early times the last is now returned, where it was the first (as with std::min).
#include "lib.hpp"

int main() {
    using stamp = tempo::timestamp<1>;
    const stamp berlin{1700000000, 60}, later{1700000500, 0}, tokyo{1700000000, 540};
    return tempo::earliest(berlin, later, tokyo).utc_offset_minutes == 60 ? 0 : 1;
}
