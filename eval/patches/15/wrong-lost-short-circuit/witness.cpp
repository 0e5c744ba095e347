// Slip: once the first rule passes, all other rules run, even after one of them has failed.
#include "lib.hpp"

int main() {
    int lookups = 0;
    auto in_database = [&](int) { ++lookups; return true; };
    bool ok = formcheck::accepts(50, formcheck::at_most<100>{}, formcheck::at_most<10>{}, in_database);
    return !ok && lookups == 0 ? 0 : 1;
}
