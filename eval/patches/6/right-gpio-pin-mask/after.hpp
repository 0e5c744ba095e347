#pragma once
#include <cstdint>
#include <initializer_list>

namespace gpio {

// Pins past the end of the port are not connected and select nothing.
constexpr std::uint64_t pin_bit(unsigned pin) noexcept {
  return pin < 64 ? std::uint64_t{1} << pin : 0;
}

namespace detail {
constexpr std::uint64_t mask_of(std::initializer_list<unsigned> pins) noexcept {
  std::uint64_t mask = 0;
  for (unsigned pin : pins) mask |= pin_bit(pin);
  return mask;
}
}  // namespace detail

template <unsigned... Pins>
inline constexpr std::uint64_t pin_mask = detail::mask_of({Pins...});

struct Port {
  std::uint64_t output = 0;

  template <unsigned... Pins>
  void set() noexcept { output |= pin_mask<Pins...>; }

  template <unsigned... Pins>
  void clear() noexcept { output &= ~pin_mask<Pins...>; }
};

}  // namespace gpio
