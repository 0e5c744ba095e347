#pragma once
#include <array>
#include <cstddef>
#include <cstdint>

namespace poly {

inline constexpr std::uint64_t modulus = 1000000007;

// c[0] + c[1] x + c[2] x^2 + ..., modulo `modulus`.
template <std::size_t N>
constexpr std::uint64_t evaluate(const std::array<std::uint32_t, N>& c, std::uint32_t x)
{
    std::uint64_t acc = 0;
    for (std::size_t i = N; i != 0; --i)
        acc = (acc * x + c[i - 1]) % modulus;
    return acc;
}

} // namespace poly
