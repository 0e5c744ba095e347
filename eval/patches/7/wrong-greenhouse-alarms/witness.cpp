// An alarm that answers with a non-zero mask adds the mask to the count instead of one.
#include "lib.hpp"

struct VentFault {
    unsigned status;
    unsigned tripped(const glasshouse::Climate&) const { return status & 0x4u; }
};

int main() {
    return glasshouse::count_tripped({35, 60}, glasshouse::TooHot<30>{}, VentFault{0x6}) == 2 ? 0 : 1;
}
