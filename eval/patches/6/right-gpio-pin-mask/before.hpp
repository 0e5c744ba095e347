#pragma once
#include <cstdint>

namespace gpio {

// Pins past the end of the port are not connected and select nothing.
constexpr std::uint64_t pin_bit(unsigned pin) noexcept {
  return pin < 64 ? std::uint64_t{1} << pin : 0;
}

template <unsigned... Pins>
inline constexpr std::uint64_t pin_mask = 0;

template <unsigned Pin, unsigned... Others>
inline constexpr std::uint64_t pin_mask<Pin, Others...> = pin_bit(Pin) | pin_mask<Others...>;

struct Port {
  std::uint64_t output = 0;

  template <unsigned... Pins>
  void set() noexcept { output |= pin_mask<Pins...>; }

  template <unsigned... Pins>
  void clear() noexcept { output &= ~pin_mask<Pins...>; }
};

}  // namespace gpio
