#pragma once
#include <cstdint>

namespace gpio {

template <unsigned Pin>
struct pin {
  static_assert(Pin < 64, "a port has 64 pins");
  static constexpr std::uint64_t bit = std::uint64_t{1} << Pin;
};

// The register mask that selects the given pins.
template <unsigned... Pins>
constexpr std::uint64_t mask() noexcept {
  static_assert(sizeof...(Pins) <= 64, "more pins than a port has");
  return (pin<Pins>::bit | ... | std::uint64_t{0});
}

}  // namespace gpio
