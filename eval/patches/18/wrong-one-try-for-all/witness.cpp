// Slip: one try block now covers the whole fold, so listeners after one that throws are skipped.
#include "lib.hpp"

int main() {
    int heard = 0;
    auto good = [&](int) { ++heard; };
    auto bad = [](int) { throw 1; };
    const bool ok = beacon::notify(7, good, bad, good);
    return !ok && heard == 2 ? 0 : 1;
}
