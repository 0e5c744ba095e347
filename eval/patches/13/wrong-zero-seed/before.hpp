#pragma once
#include <cstddef>
#include <type_traits>

namespace sched {

template <int Priority, class Job>
struct task {
    static constexpr int priority = Priority;
    using job = Job;
};

// The most urgent task; among equals, the one listed first.
template <class T, class... Ts>
struct most_urgent { using type = T; };

template <class A, class B, class... Ts>
struct most_urgent<A, B, Ts...> {
    using type = typename most_urgent<std::conditional_t<(A::priority < B::priority), B, A>, Ts...>::type;
};

template <class... Ts>
using next_job = typename most_urgent<Ts...>::type::job;

} // namespace sched
