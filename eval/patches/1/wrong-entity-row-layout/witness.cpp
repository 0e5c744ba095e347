// Fault: the stride has lost its tail padding, so when a row ends in a small component the next row is misaligned.
#include "lib.hpp"

struct position { double x, y; };
struct visible { bool value; };

int main() {
    using layout = strata::row_layout<position, visible>;
    return layout::stride == 24 && layout::offset_of_row(1) % alignof(position) == 0 ? 0 : 1;
}
