// Slip: const references became forwarding references, which cannot bind a non-const bit-field.
#include "lib.hpp"

struct status { unsigned rx : 1; unsigned tx : 1; unsigned error : 1; };

int main()
{
    status s{1, 0, 1};
    return irq::pending(s.rx, s.tx, s.error) == 2 ? 0 : 1;
}
