#pragma once
#include <cstdint>

namespace rtos {

constexpr std::uint32_t gcd(std::uint32_t a, std::uint32_t b) { return b == 0 ? a : gcd(b, a % b); }

namespace detail {

template <std::uint32_t... Periods>
constexpr std::uint32_t common_period() {
    const std::uint32_t periods[] = {Periods..., 1};
    std::uint32_t all = 1;
    for (auto i = sizeof...(Periods); i-- > 0;) all = periods[i] * all / gcd(periods[i], all);
    return all;
}

}  // namespace detail

// The time after which a schedule repeats, in microseconds.
template <std::uint32_t... Periods>
struct hyperperiod {
    static constexpr std::uint32_t value = detail::common_period<Periods...>();
};

}  // namespace rtos
