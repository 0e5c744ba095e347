#pragma once
#include <cstdint>

namespace gpio {

template <unsigned Pin>
inline constexpr std::uint64_t bit = std::uint64_t{1} << Pin;

// The register mask that selects the pins.
template <unsigned... Pins>
inline constexpr std::uint64_t mask = 0;

template <unsigned Pin, unsigned... Pins>
inline constexpr std::uint64_t mask<Pin, Pins...> = bit<Pin> | mask<Pins...>;

struct port {
    std::uint64_t level = 0;
    template <unsigned... Pins> constexpr void set() { level |= mask<Pins...>; }
    template <unsigned... Pins> constexpr void clear() { level &= ~mask<Pins...>; }
};

} // namespace gpio
