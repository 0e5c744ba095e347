#pragma once
#include <cstdint>

namespace modular {

inline constexpr std::uint64_t prime = 1000000007;

constexpr std::uint64_t mul(std::uint64_t a, std::uint64_t b) noexcept { return (a % prime) * (b % prime) % prime; }

// x to the power N, modulo the prime.

template <unsigned N>
constexpr std::uint64_t power([[maybe_unused]] std::uint64_t x) noexcept {
    std::uint64_t result = 1;
    for (unsigned n = N; n != 0; n >>= 1) {
        if (n & 1u) result = mul(result, x);
        x = mul(x, x);
    }
    return result;
}

}  // namespace modular
