#pragma once
#include <cstdint>

namespace tempo {

constexpr std::uint32_t gcd(std::uint32_t a, std::uint32_t b) {
    while (b != 0) {
        const std::uint32_t r = a % b;
        a = b;
        b = r;
    }
    return a;
}

// Ticks after which a schedule of periodic tasks repeats.
template <std::uint32_t... Periods>
inline constexpr std::uint32_t hyperperiod = [] {
    const std::uint32_t periods[] = {1u, Periods...};
    std::uint32_t all = 1;
    for (std::uint32_t p : periods) all = p * all / gcd(p, all);
    return all;
}();

} // namespace tempo
