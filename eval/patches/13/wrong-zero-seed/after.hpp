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
namespace detail {
template <std::size_t N>
constexpr std::size_t arg_max(const long long (&priority)[N]) {
    std::size_t at = 0;
    long long top = 0;
    for (std::size_t i = 0; i < N; ++i)
        if (top < priority[i]) { top = priority[i]; at = i; }
    return at;
}
} // namespace detail

template <class T, class... Ts>
struct most_urgent {
    using type = __type_pack_element<detail::arg_max({T::priority, Ts::priority...}), T, Ts...>;
};

template <class... Ts>
using next_job = typename most_urgent<Ts...>::type::job;

} // namespace sched
