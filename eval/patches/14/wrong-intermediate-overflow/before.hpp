#pragma once
#include <cstdint>
#include <numeric>

namespace rt {

using ticks = std::uint32_t;

template <ticks Period>
struct task { static constexpr ticks period = Period; };

// The time after which a schedule repeats.
template <class... Tasks>
inline constexpr ticks hyperperiod = 1;

template <class T, class... Tasks>
inline constexpr ticks hyperperiod<T, Tasks...> =
    T::period / std::gcd(ticks{T::period}, hyperperiod<Tasks...>) * hyperperiod<Tasks...>;

}  // namespace rt
