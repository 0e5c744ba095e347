#pragma once
#include <cstdint>

namespace hal::gpio {

using mask_t = std::uint64_t;

// Pins that the port does not have are ignored.
constexpr mask_t bit(unsigned pin) noexcept { return pin < 64 ? mask_t{1} << pin : mask_t{0}; }

template <unsigned Pin, unsigned... Pins>
    requires(sizeof...(Pins) < 64)  // a port has at most 64 pins
constexpr mask_t pin_mask() noexcept {
    return (bit(Pin) | ... | bit(Pins));
}

}  // namespace hal::gpio
