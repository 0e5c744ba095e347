// Fault: the running maximum starts at zero, so the first entry wins whenever no priority is positive.
#include "lib.hpp"

static_assert(mcu::most_urgent_t<mcu::Irq<4, -3>, mcu::Irq<5, -1>, mcu::Irq<6, -2>>::line == 5);

int main() {}
