// Slip: short-circuiting is lost after the first rule: later rules run although one has failed.
#include "lib.hpp"
int main() {
    int lookups = 0;
    auto in_database = [&](int) { ++lookups; return true; };
    bool ok = forms::validate(50, forms::below<100>{}, forms::below<10>{}, in_database);
    return !ok && lookups == 0 ? 0 : 1;
}
