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
    if constexpr (sizeof...(Cs) == 0)
        return C0 % prime;
    else
        return mul_add(evaluate<Cs...>(x), x, C0);
}

}  // namespace field
