#pragma once
#include <cstdint>

namespace gpio {

namespace detail {
template <unsigned Pin, unsigned... Rest>
constexpr std::uint64_t mask_of() noexcept {
    if constexpr (sizeof...(Rest) == 0)
        return std::uint64_t{1} << (Pin % 64);
    else
        return (std::uint64_t{1} << (Pin % 64)) | mask_of<Rest...>();
}
} // namespace detail

// The bits of the given pins in their 64-bit port register.
template <unsigned... Pins>
constexpr std::uint64_t pin_mask() noexcept {
    static_assert(sizeof...(Pins) <= 64, "a port has 64 pins");
    if constexpr (sizeof...(Pins) == 0) {
        return 0;
    } else {
        constexpr std::uint64_t mask = detail::mask_of<Pins...>();
        return mask;
    }
}

} // namespace gpio
