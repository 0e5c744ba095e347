#pragma once

#include <cstdint>

namespace prbs {

template <std::uint32_t Taps>
constexpr std::uint32_t step(std::uint32_t state) noexcept {
    return (state >> 1) ^ ((state & 1u) ? Taps : 0u);
}

// The register after Clocks ticks.
template <std::uint32_t Taps, unsigned Clocks>
constexpr std::uint32_t advance(std::uint32_t state) noexcept {
    if constexpr (Clocks == 0) {
        return state;
    } else {
        return advance<Taps, Clocks - 1>(step<Taps>(state));
    }
}

inline constexpr std::uint32_t crc32_taps = 0xEDB88320u;
inline constexpr std::uint32_t prbs7_taps = 0x60u;

} // namespace prbs
