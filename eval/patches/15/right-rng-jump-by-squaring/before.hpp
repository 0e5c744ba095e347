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
    if constexpr (Steps == 0)
        return state;
    else
        return skip<Steps - 1>(next(state));
}
} // namespace dice
