#pragma once

#include <cstddef>
#include <cstdint>

namespace field {

inline constexpr std::uint32_t prime = 998244353;

constexpr std::uint32_t mul_add(std::uint32_t a, std::uint32_t b, std::uint32_t c) noexcept {
    return static_cast<std::uint32_t>((std::uint64_t{a} * b + c) % prime);
}

// C0 + C1 x + C2 x^2 + ... modulo the prime.
template <std::uint32_t C0, std::uint32_t... Cs>
[[nodiscard]] constexpr std::uint32_t evaluate(std::uint32_t x) noexcept {
    const std::uint32_t coefficients[] = {C0, Cs...};
    std::uint32_t acc = 0;
    for (std::size_t i = sizeof...(Cs) + 1; i-- > 0;) acc = mul_add(acc, x, coefficients[i]);
    return acc;
}

}  // namespace field
