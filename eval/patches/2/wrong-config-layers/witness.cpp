// Fault: a right fold replaces left-to-right merging, so a later "cleared" layer is used up on its neighbour and the default comes back.
#include "lib.hpp"

struct file {};
struct flags {};

int main() {
    using strata::state;
    const strata::setting<int> proxy_port{state::set, 3128};
    const strata::layer<file, int> from_file{{state::set, 8080}};
    const strata::layer<flags, int> no_proxy{{state::cleared, 0}};
    return strata::resolve(proxy_port, from_file, no_proxy).value_or(-1) == -1 ? 0 : 1;
}
