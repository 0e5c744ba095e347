#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace poly {

namespace detail {
template <std::size_t I, std::size_t N>
constexpr std::uint64_t horner(const std::array<std::uint32_t, N>& c, std::uint64_t x, std::uint64_t m) {
    std::uint64_t acc = 0;
    for (std::size_t i = N; i > I; --i) acc = (acc * x + c[i - 1]) % m;
    return acc;
}
}  // namespace detail

// c[0] + c[1] x + c[2] x^2 + ... modulo 1,000,000,007.
template <std::size_t N>
constexpr std::uint32_t evaluate(const std::array<std::uint32_t, N>& c, std::uint32_t x) {
    return static_cast<std::uint32_t>(detail::horner<0>(c, x, 1000000007u));
}

}  // namespace poly
