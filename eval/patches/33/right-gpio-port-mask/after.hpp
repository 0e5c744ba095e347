#pragma once
#include <cstdint>
#include <initializer_list>

namespace gpio {

// Pins are numbered across ports, 32 to a port.
constexpr std::uint32_t bit_on(unsigned port, unsigned pin) {
    return pin / 32 == port ? std::uint32_t{1} << (pin % 32) : 0;
}

template <unsigned... Pins>
constexpr std::uint32_t port_mask(unsigned port) {
    std::uint32_t mask = 0;
    for (unsigned pin : std::initializer_list<unsigned>{Pins...}) mask |= bit_on(port, pin);
    return mask;
}

} // namespace gpio
