#pragma once
#include <cstdint>

namespace gpio {

// Pins that the port does not have select nothing.
constexpr std::uint64_t pin_bit(unsigned pin) noexcept {
    return pin < 64 ? std::uint64_t{1} << pin : std::uint64_t{0};
}

namespace detail {
template <unsigned Pin, unsigned... Rest>
constexpr std::uint64_t gather() noexcept {
    if constexpr (sizeof...(Rest) == 0)
        return pin_bit(Pin);
    else
        return pin_bit(Pin) | gather<Rest...>();
}
}  // namespace detail

// The register value that selects the given pins.
template <unsigned... Pins>
constexpr std::uint64_t pin_mask() noexcept {
    static_assert(sizeof...(Pins) <= 64, "a port has at most 64 pins");
    if constexpr (sizeof...(Pins) == 0)
        return 0;
    else
        return detail::gather<Pins...>();
}

}  // namespace gpio
