#pragma once

#include <cstddef>

namespace sched {

struct Task {
    int priority = 0;
    long deadline = 0;
};

constexpr bool outranks(const Task& a, const Task& b) noexcept {
    return a.priority != b.priority ? a.priority > b.priority : a.deadline < b.deadline;
}

constexpr const Task* most_urgent(const Task* best) noexcept { return best; }

// Null entries are idle slots. Among equals, the earliest argument wins.
template <class T, class... Rest>
constexpr const Task* most_urgent(const Task* best, const T* next, const Rest*... rest) noexcept {
    const Task* const tasks[] = {next, rest...};
    for (const Task* task : tasks)
        if (task && (!best || sched::outranks(*task, *best))) best = task;
    return best;
}

} // namespace sched
