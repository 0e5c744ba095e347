#pragma once

#include <cstddef>

namespace simd {

constexpr std::size_t gcd(std::size_t a, std::size_t b) noexcept {
    while (b != 0) {
        const std::size_t r = a % b;
        a = b;
        b = r;
    }
    return a;
}

// The widest load that divides every stride.
template <std::size_t First, std::size_t... Rest>
constexpr std::size_t vector_width() noexcept {
    if constexpr (sizeof...(Rest) == 0)
        return First;
    else
        return gcd(First, vector_width<Rest...>());
}

} // namespace simd
