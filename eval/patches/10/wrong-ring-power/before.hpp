#pragma once
#include <cstdint>

namespace ntt {

constexpr std::uint32_t default_prime = 7681;

// Base to the power Exp, modulo Mod.
template <std::uint32_t Base, unsigned Exp, std::uint32_t Mod>
struct pow_mod {
    static constexpr std::uint32_t value =
        static_cast<std::uint32_t>(std::uint64_t{Base} * pow_mod<Base, Exp - 1, Mod>::value % Mod);
};

template <std::uint32_t Base, std::uint32_t Mod>
struct pow_mod<Base, 0, Mod> {
    static constexpr std::uint32_t value = 1 % Mod;
};

template <std::uint32_t Root, unsigned K>
constexpr std::uint32_t twiddle = pow_mod<Root, K, default_prime>::value;

}  // namespace ntt
