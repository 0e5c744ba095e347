#pragma once
#include <cstdint>
#include <numeric>

namespace rt {

using ticks = std::uint32_t;

template <ticks Period>
struct task { static constexpr ticks period = Period; };

namespace detail {
constexpr ticks common_period(const ticks* periods, unsigned count) {
    ticks all = 1;
    while (count-- > 0) all = periods[count] * all / std::gcd(periods[count], all);
    return all;
}
template <class... Tasks>
inline constexpr ticks periods[sizeof...(Tasks) + 1] = {Tasks::period..., 1};
}  // namespace detail

// The time after which a schedule repeats.
template <class... Tasks>
inline constexpr ticks hyperperiod =
    detail::common_period(detail::periods<Tasks...>, sizeof...(Tasks));

}  // namespace rt
