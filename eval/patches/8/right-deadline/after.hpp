#pragma once
#include <cstdint>
#include <type_traits>

namespace sched {
struct Timer {
    std::uint64_t due;
    int task;
};

namespace detail {

template <class... Rest>
constexpr const Timer& soonest(const Timer& first, const Rest&... rest) noexcept {
    const Timer* const all[] = {&first, &static_cast<const Timer&>(rest)...};
    const Timer* best = &first;
    for (const Timer* next : all)
        if (next->due < best->due) best = next;
    return *best;
}

}  // namespace detail

// The timer that is due first; on a tie, the leftmost.
template <class... Timers>
constexpr const Timer& earliest(const Timer& first, const Timers&... others) noexcept {
    static_assert(std::conjunction_v<std::is_base_of<Timer, Timers>...>, "only timers have deadlines");
    return detail::soonest(first, others...);
}
}  // namespace sched
