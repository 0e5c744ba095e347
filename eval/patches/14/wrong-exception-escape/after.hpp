#pragma once
#include <cstddef>

namespace shutdown_hooks {

struct report {
    int failed = 0;
    bool clean() const { return failed == 0; }
};

// Runs the hooks in order. Failures are counted, and never thrown.
inline void run(report&) {}

template <class H, class... Hs>
void run(report& r, const H& hook, const Hs&... rest) {
    try {
        hook();
        (static_cast<void>(rest()), ...);
    } catch (...) {
        ++r.failed;
    }
}

}  // namespace shutdown_hooks
