#pragma once
#include <cstdint>

namespace scramble {

// One clock of a Galois shift register.
constexpr std::uint32_t tick(std::uint32_t state, std::uint32_t taps) noexcept
{
    return (state >> 1) ^ ((state & 1u) != 0 ? taps : 0u);
}

// The register after Clocks clocks.
template <std::uint32_t Seed, std::uint32_t Taps, unsigned Clocks>
inline constexpr std::uint32_t state_after = scramble::tick(state_after<Seed, Taps, Clocks - 1>, Taps);

template <std::uint32_t Seed, std::uint32_t Taps>
inline constexpr std::uint32_t state_after<Seed, Taps, 0> = Seed;

// A lane's first key: its register after the warm-up.
template <std::uint32_t Lane>
inline constexpr std::uint32_t lane_key = state_after<Lane + 1, 0xB400u, 96>;

} // namespace scramble
