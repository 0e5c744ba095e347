#pragma once
#include <cstdint>

namespace gpio {

template <unsigned... Pins>
struct bus {
    static_assert(sizeof...(Pins) <= 64, "a bus has at most 64 lines");
};

// The port's bits that the bus uses. Pins from 64 up are on an expander, and have no bit.
constexpr std::uint64_t port_mask(bus<>) noexcept { return 0; }

template <unsigned Pin, unsigned... Rest>
constexpr std::uint64_t port_mask(bus<Pin, Rest...>) noexcept
{
    return (std::uint64_t{Pin < 64} << (Pin % 64)) | gpio::port_mask(bus<Rest...>{});
}

template <unsigned... Pins>
constexpr std::uint64_t raise(std::uint64_t port, bus<Pins...> lines) noexcept
{
    return port | gpio::port_mask(lines);
}

} // namespace gpio
