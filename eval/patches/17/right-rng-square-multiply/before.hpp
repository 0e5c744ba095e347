#pragma once
#include <cstdint>

namespace rng {

inline constexpr std::uint64_t multiplier = 6364136223846793005ULL;

constexpr std::uint64_t next(std::uint64_t state) noexcept { return state * multiplier; }

// The state after Steps draws.
template <unsigned Steps>
constexpr std::uint64_t jump(std::uint64_t state) noexcept {
    if constexpr (Steps == 0)
        return state;
    else
        return rng::jump<Steps - 1>(state * multiplier);
}

}  // namespace rng
