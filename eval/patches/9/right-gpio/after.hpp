#pragma once
#include <cstdint>

namespace gpio {

// The bits of the given pins in their 64-bit port register.
template <unsigned... Pins>
constexpr std::uint64_t pin_mask() noexcept {
    static_assert(sizeof...(Pins) <= 64, "a port has 64 pins");
    return (std::uint64_t{0} | ... | (std::uint64_t{1} << (Pins % 64)));
}

} // namespace gpio
