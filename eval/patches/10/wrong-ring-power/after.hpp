#pragma once
#include <cstdint>

namespace ntt {

constexpr std::uint32_t default_prime = 7681;

namespace detail {
constexpr std::uint32_t power(std::uint32_t base, unsigned exp, std::uint32_t mod) {
    std::uint64_t result = 1 % mod;
    base %= mod;
    for (; exp != 0; exp >>= 1) {
        if (exp & 1) result = result * base % mod;
        base = base * base % mod;
    }
    return static_cast<std::uint32_t>(result);
}
}  // namespace detail

// Base to the power Exp, modulo Mod.
template <std::uint32_t Base, unsigned Exp, std::uint32_t Mod>
struct pow_mod {
    static constexpr std::uint32_t value = detail::power(Base, Exp, Mod);
};

template <std::uint32_t Root, unsigned K>
constexpr std::uint32_t twiddle = pow_mod<Root, K, default_prime>::value;

}  // namespace ntt
