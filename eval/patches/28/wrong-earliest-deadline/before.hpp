#pragma once

#include <memory>
#include <type_traits>

namespace sched {

struct timer {
    long deadline;
    int id;
};

template <class T>
constexpr const T& earliest(const T& only) {
    return only;
}

// The timer that is due first.
template <class T, class... Ts>
    requires(sizeof...(Ts) > 0)
constexpr const T& earliest(const T& first, const Ts&... others) {
    const T& best = sched::earliest(others...);
    return best.deadline < first.deadline ? best : first;
}

} // namespace sched
