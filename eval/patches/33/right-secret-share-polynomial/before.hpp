#pragma once
#include <cstdint>

namespace shamir {

inline constexpr std::uint64_t prime = 2147483647;

namespace detail {
template <std::uint32_t C, std::uint32_t... Rest>
constexpr std::uint64_t horner(std::uint64_t acc, std::uint32_t x) {
    acc = (acc * x + C) % prime;
    if constexpr (sizeof...(Rest) == 0)
        return acc;
    else
        return horner<Rest...>(acc, x);
}
} // namespace detail

// Coefficients run from the highest degree down.
template <std::uint32_t... Coeffs>
constexpr std::uint64_t share_at(std::uint32_t x) {
    return detail::horner<0, Coeffs...>(0, x);
}

} // namespace shamir
