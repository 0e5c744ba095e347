// Slip: one try block surrounds the whole fold, so a hook that throws skips those after it.
#include "lib.hpp"
int main() {
    bool flushed = false;
    shutdown_hooks::report r;
    shutdown_hooks::run(r, [] { throw 1; }, [&] { flushed = true; });
    return flushed && r.failed == 1 ? 0 : 1;
}
