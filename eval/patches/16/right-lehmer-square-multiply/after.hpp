#pragma once
#include <cstdint>

namespace lehmer {
constexpr std::uint64_t modulus = 2147483647u;

constexpr std::uint32_t mul(std::uint32_t a, std::uint32_t b) noexcept {
    return static_cast<std::uint32_t>(std::uint64_t{a} * b % modulus);
}

// The multiplier that advances a generator by Steps draws at once.
template <unsigned Steps>
constexpr std::uint32_t leap(std::uint32_t multiplier) noexcept {
    std::uint32_t result = 1;
    for (unsigned e = Steps; e != 0; e >>= 1) {
        if (e & 1u) result = mul(result, multiplier);
        multiplier = mul(multiplier, multiplier);
    }
    return result;
}
} // namespace lehmer
