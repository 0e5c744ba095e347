// Slip: &= does not short-circuit, so rules still run after the second or a later one has failed.
#include "lib.hpp"

int main() {
    int lookups = 0;
    auto is_registered = [&lookups](int) { ++lookups; return true; };
    const bool ok = forms::accepts(12, forms::at_least{0}, forms::at_least{18}, is_registered);
    return !ok && lookups == 0 ? 0 : 1;
}
