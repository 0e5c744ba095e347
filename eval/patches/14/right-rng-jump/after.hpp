#pragma once
#include <cstdint>

namespace lehmer {

inline constexpr std::uint64_t modulus = 2147483647;

constexpr std::uint32_t mul(std::uint32_t a, std::uint32_t b) noexcept {
    return static_cast<std::uint32_t>(std::uint64_t{a} * b % modulus);
}

// base to the power N, modulo 2^31 - 1.
template <unsigned N>
constexpr std::uint32_t power([[maybe_unused]] std::uint32_t base) noexcept {
    if constexpr (N == 0) {
        return 1;
    } else {
        const std::uint32_t half = power<N / 2>(base);
        const std::uint32_t square = mul(half, half);
        return N % 2 != 0 ? mul(square, base) : square;
    }
}

// The generator's state after Steps draws.
template <unsigned Steps>
constexpr std::uint32_t jump(std::uint32_t state) noexcept {
    return mul(state, power<Steps>(48271));
}

} // namespace lehmer
