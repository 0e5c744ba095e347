#pragma once
#include <cstdint>

namespace lattice {

inline constexpr std::uint64_t modulus = 1000000007;

// The number of ordered choices of K sites out of n, modulo `modulus`.
template <unsigned K>
constexpr std::uint64_t path_count(std::uint32_t n) noexcept {
    if constexpr (K == 0)
        return 1;
    else
        return n == 0 ? 0 : n * path_count<K - 1>(n - 1) % modulus;
}

}  // namespace lattice
