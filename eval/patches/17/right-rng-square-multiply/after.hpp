#pragma once
#include <cstdint>

namespace rng {

inline constexpr std::uint64_t multiplier = 6364136223846793005ULL;

constexpr std::uint64_t next(std::uint64_t state) noexcept { return state * multiplier; }

// The state after Steps draws.
template <unsigned Steps>
constexpr std::uint64_t jump(std::uint64_t state) noexcept {
    std::uint64_t factor = multiplier;
    for (unsigned left = Steps; left != 0; left >>= 1) {
        if (left & 1u) state *= factor;
        factor *= factor;
    }
    return state;
}

}  // namespace rng
