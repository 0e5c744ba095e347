#pragma once
#include <cstdint>

namespace modpoly {
inline constexpr std::uint64_t prime = 1000000007;

namespace detail {
template <std::uint32_t C, std::uint32_t... Rest>
constexpr std::uint64_t horner(std::uint64_t x) noexcept
{
    const std::uint32_t coefficients[] = {C, Rest...};
    std::uint64_t result = 0;
    for (auto i = sizeof...(Rest) + 1; i != 0; --i)
        result = (coefficients[i - 1] + x * result) % prime;
    return result;
}
} // namespace detail

// C0 + C1 x + C2 x^2 + ... modulo the prime.
template <std::uint32_t C0, std::uint32_t... Cs>
constexpr std::uint32_t evaluate(std::uint32_t x) noexcept
{
    return static_cast<std::uint32_t>(detail::horner<C0, Cs...>(x));
}
} // namespace modpoly
