#pragma once
#include <cstdint>

namespace galois {

inline constexpr std::uint32_t prime = 1000000007u;

constexpr std::uint32_t mul(std::uint32_t a, std::uint32_t b) noexcept {
  return static_cast<std::uint32_t>(std::uint64_t{a} * b % prime);
}

// base to the power of Exp, modulo the prime.
template <unsigned Exp>
constexpr std::uint32_t power([[maybe_unused]] std::uint32_t base) noexcept {
  if constexpr (Exp == 0) {
    return 1;
  } else {
    return mul(power<Exp - 1>(base), base);
  }
}

}  // namespace galois
