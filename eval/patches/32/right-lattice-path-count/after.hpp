#pragma once
#include <cstdint>

namespace lattice {

inline constexpr std::uint64_t modulus = 1000000007;

// The number of ordered choices of K sites out of n, modulo `modulus`.
template <unsigned K>
constexpr std::uint64_t path_count(std::uint32_t n) noexcept {
    std::uint64_t count = 1;
    for (unsigned left = K; left != 0; --left, --n) {
        if (n == 0) return 0;
        count = count * n % modulus;
    }
    return count;
}

}  // namespace lattice
