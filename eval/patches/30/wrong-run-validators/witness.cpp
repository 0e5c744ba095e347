#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    int lookups = 0;
    auto in_database = [&](int) { ++lookups; return true; };
    const bool ok = form::validate(5, form::at_least{0}, form::at_least{10}, in_database);
    return !ok && lookups == 0 ? 0 : 1;
}
