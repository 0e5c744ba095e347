#pragma once
#include <array>
#include <cstddef>
#include <cstdint>

namespace modpoly {

namespace detail {

template <std::uint32_t Mod, std::size_t I, std::size_t N>
constexpr std::uint64_t horner(const std::array<std::uint32_t, N>& c, std::uint32_t x) noexcept
{
    std::uint64_t acc = 0;
    for (std::size_t k = N; k > I; --k) {
        acc = (acc * x + c[k - 1]) % Mod;
    }
    return acc;
}

} // namespace detail

// c[0] + c[1] x + c[2] x^2 + ... modulo Mod.
template <std::uint32_t Mod, std::size_t N>
constexpr std::uint32_t evaluate(const std::array<std::uint32_t, N>& c, std::uint32_t x) noexcept
{
    static_assert(Mod != 0, "the modulus must not be zero");
    return static_cast<std::uint32_t>(detail::horner<Mod, 0, N>(c, x));
}

} // namespace modpoly
