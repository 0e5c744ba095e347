#pragma once
#include <array>
#include <cstddef>
#include <cstdint>

namespace poly {

inline constexpr std::uint64_t modulus = 1000000007;

namespace detail {
template <std::size_t I, std::size_t N>
constexpr std::uint64_t horner(const std::array<std::uint32_t, N>& c, std::uint32_t x)
{
    if constexpr (I == N)
        return 0;
    else
        return (detail::horner<I + 1>(c, x) * x + c[I]) % modulus;
}
} // namespace detail

// c[0] + c[1] x + c[2] x^2 + ..., modulo `modulus`.
template <std::size_t N>
constexpr std::uint64_t evaluate(const std::array<std::uint32_t, N>& c, std::uint32_t x)
{
    return detail::horner<0>(c, x);
}

} // namespace poly
