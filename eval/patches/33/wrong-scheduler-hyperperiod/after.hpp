#pragma once
#include <cstdint>
#include <initializer_list>

namespace rtos {

constexpr std::uint32_t gcd(std::uint32_t a, std::uint32_t b) {
    while (b != 0) {
        const std::uint32_t r = a % b;
        a = b;
        b = r;
    }
    return a;
}

namespace detail {
constexpr std::uint32_t common_multiple(std::initializer_list<std::uint32_t> periods) {
    std::uint32_t result = 1;
    for (std::uint32_t period : periods)
        if (period != 0) result = result * period / gcd(result, period);
    return result;
}
} // namespace detail

// The ticks after which the schedule of these tasks repeats.
template <std::uint32_t... Periods>
struct hyperperiod {
    static constexpr std::uint32_t value = detail::common_multiple({Periods...});
};

} // namespace rtos
