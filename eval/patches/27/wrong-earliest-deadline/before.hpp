#pragma once

#include <cstddef>

namespace sched {

struct task {
    long deadline;
    int id;
};

constexpr const task& sooner(const task& a, const task& b) noexcept {
    return b.deadline < a.deadline ? b : a;
}

// The task that must run next.
template <class... Rest>
constexpr const task& earliest(const task& first, const Rest&... rest) noexcept {
    if constexpr (sizeof...(Rest) == 0) {
        return first;
    } else {
        return sched::sooner(first, sched::earliest(rest...));
    }
}

} // namespace sched
