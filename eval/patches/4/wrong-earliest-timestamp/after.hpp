#pragma once
#include <cstdint>
#include <type_traits>

namespace tempo {

// A point in time, in ticks since the epoch, and the zone in which it is shown.
template <std::int64_t TicksPerSecond>
struct timestamp {
    std::int64_t ticks;
    int utc_offset_minutes = 0;

    constexpr std::int64_t local_seconds() const { return ticks / TicksPerSecond + 60 * utc_offset_minutes; }
    friend constexpr bool operator<(const timestamp& a, const timestamp& b) { return a.ticks < b.ticks; }
};

namespace detail {
template <class T, class... Rest>
constexpr const T* soonest(const T* best, Rest... rest) {
    const int in_order[] = {0, (best = *best < *rest ? best : rest, 0)...};
    static_cast<void>(in_order);
    return best;
}
}  // namespace detail

// The earliest of one or more times.
template <class T, class... Ts>
constexpr T earliest(const T& first, const Ts&... others) {
    static_assert(std::is_same_v<void(const T*, const Ts*...), void(const Ts*..., const T*)>,
                  "convert the times to one type first");
    return *detail::soonest(__builtin_addressof(first), __builtin_addressof(others)...);
}

}  // namespace tempo
