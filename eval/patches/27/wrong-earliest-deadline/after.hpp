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
    const task* const all[] = {&first, &static_cast<const task&>(rest)...};
    const task* best = all[sizeof...(Rest)];
    for (std::size_t i = sizeof...(Rest); i-- > 0;) best = &sched::sooner(*best, *all[i]);
    return *best;
}

} // namespace sched
