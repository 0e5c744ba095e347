#pragma once
#include <cstdint>

namespace gpio {

using mask_t = std::uint64_t;

// Pins that the bank does not have select nothing.
constexpr mask_t pin_bit(unsigned pin) noexcept { return pin < 64 ? mask_t{1} << pin : mask_t{0}; }

template <unsigned Pin, unsigned... More>
constexpr mask_t pin_mask() noexcept {
    static_assert(sizeof...(More) < 64, "a bank has at most 64 pins");
    return (pin_bit(Pin) | ... | pin_bit(More));
}

} // namespace gpio
