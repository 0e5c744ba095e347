#pragma once

#include <cstddef>

namespace boot {

using status = int;
inline constexpr status ok = 0;

struct context {
    unsigned steps_run = 0;
};

inline status run_steps(context&) { return ok; }

// Runs the steps in order, and returns the status of the first one that fails.
template <class Step, class... Steps>
status run_steps(context& c, const Step& step, const Steps&... steps) {
    const status s = step(c);
    if (s != ok)
        return s;
    return boot::run_steps(c, steps...);
}

} // namespace boot
