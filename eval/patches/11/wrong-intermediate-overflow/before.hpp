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
inline constexpr std::uint32_t hyperperiod = 1;

template <std::uint32_t P, std::uint32_t... Rest>
inline constexpr std::uint32_t hyperperiod<P, Rest...> =
    P / gcd(P, hyperperiod<Rest...>) * hyperperiod<Rest...>;

} // namespace tempo
