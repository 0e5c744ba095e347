#pragma once
#include <cstdint>
#include <type_traits>

namespace sched {
struct Timer {
    std::uint64_t due;
    int task;
};

namespace detail {

constexpr const Timer& soonest(const Timer& best) noexcept { return best; }

template <class... Rest>
constexpr const Timer& soonest(const Timer& best, const Timer& next, const Rest&... rest) noexcept {
    return detail::soonest(next.due < best.due ? next : best, rest...);
}

}  // namespace detail

// The timer that is due first; on a tie, the leftmost.
template <class... Timers>
constexpr const Timer& earliest(const Timer& first, const Timers&... others) noexcept {
    static_assert(std::conjunction_v<std::is_base_of<Timer, Timers>...>, "only timers have deadlines");
    return detail::soonest(first, others...);
}
}  // namespace sched
