#pragma once
#include <cstdint>
#include <initializer_list>

namespace gpio {

// Pins are numbered across ports, 32 to a port.
constexpr std::uint32_t bit_on(unsigned port, unsigned pin) {
    return pin / 32 == port ? std::uint32_t{1} << (pin % 32) : 0;
}

namespace detail {
template <unsigned... Pins>
struct pins {};

constexpr std::uint32_t collect(unsigned, pins<>) { return 0; }

template <unsigned Pin, unsigned... Rest>
constexpr std::uint32_t collect(unsigned port, pins<Pin, Rest...>) {
    return bit_on(port, Pin) | collect(port, pins<Rest...>{});
}
} // namespace detail

template <unsigned... Pins>
constexpr std::uint32_t port_mask(unsigned port) {
    return detail::collect(port, detail::pins<Pins...>{});
}

} // namespace gpio
