// Slip: all listeners share one copy of the event, so one listener's edits reach the next.
#include "lib.hpp"

int main() {
    int seen = 0;
    auto to_local = [](uisignal::click& c) { c.x -= 100; };
    auto record = [&](const uisignal::click& c) { seen = c.x; };
    uisignal::broadcast(uisignal::click{120, 5}, to_local, record);
    return seen == 120 ? 0 : 1;
}
