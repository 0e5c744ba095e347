// Slip: zero doubles as "not found", so a route with priority 0 gets the default.
#include "lib.hpp"

int main() {
    using namespace irqmap;
    return priority_of<17, route<16, 3>, route<17, 0>> == 0 ? 0 : 1;
}
