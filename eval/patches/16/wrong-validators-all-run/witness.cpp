// Slip: &= does not short-circuit, so later rules run after the second or a later rule has failed.
#include "lib.hpp"
int main() {
    int lookups = 0;
    auto in_database = [&](int) { ++lookups; return true; };
    bool ok = form::validate(50, form::below<100>{}, form::below<10>{}, in_database);
    return !ok && lookups == 0 ? 0 : 1;
}
