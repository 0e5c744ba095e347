#pragma once
#include <cstdint>

namespace dice
{
inline constexpr std::uint64_t multiplier = 6364136223846793005ull;
inline constexpr std::uint64_t increment = 1442695040888963407ull;

constexpr std::uint64_t next(std::uint64_t state) noexcept
{
    return state * multiplier + increment;
}

/// The generator's state after Steps draws.
template <unsigned Steps>
constexpr std::uint64_t skip(std::uint64_t state) noexcept
{
    // Square the affine map; all arithmetic is modulo 2^64.
    std::uint64_t mul = multiplier;
    std::uint64_t add = increment;
    for (unsigned n = Steps; n != 0; n >>= 1)
    {
        if (n & 1u)
            state = state * mul + add;
        add *= mul + 1;
        mul *= mul;
    }
    return state;
}
} // namespace dice
