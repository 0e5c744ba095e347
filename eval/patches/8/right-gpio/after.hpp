#pragma once
#include <cstdint>
#include <initializer_list>

namespace gpio {
namespace detail {
// Pins from 64 up are not bonded out, and select nothing.
constexpr std::uint64_t bit(unsigned pin) noexcept { return pin < 64 ? std::uint64_t{1} << pin : 0; }

constexpr std::uint64_t bits(std::initializer_list<unsigned> pins) noexcept {
    std::uint64_t all = 0;
    for (unsigned pin : pins) all |= bit(pin);
    return all;
}
}  // namespace detail

template <unsigned... Pins>
inline constexpr std::uint64_t mask = detail::bits({Pins...});

}  // namespace gpio
