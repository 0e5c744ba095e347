// Slip: the short circuit is lost, and rules after the first broken one are run.
#include "lib.hpp"
int main() {
    int lookups = 0;
    auto in_database = [&](int) { ++lookups; return true; };
    return form::first_broken(-5, form::at_least{0}, in_database) == 0 && lookups == 0 ? 0 : 1;
}
