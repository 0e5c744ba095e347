#pragma once
#include <cstdint>

namespace modular {

inline constexpr std::uint64_t prime = 1000000007;

constexpr std::uint64_t mul(std::uint64_t a, std::uint64_t b) noexcept { return (a % prime) * (b % prime) % prime; }

// x to the power N, modulo the prime.

template <unsigned N>
constexpr std::uint64_t power([[maybe_unused]] std::uint64_t x) noexcept {
    if constexpr (N == 0)
        return 1;
    else
        return mul(power<N - 1>(x), x);
}

}  // namespace modular
