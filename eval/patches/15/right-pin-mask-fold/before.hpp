#pragma once
#include <cstdint>

namespace gpio {

template <unsigned Pin>
struct pin {
  static_assert(Pin < 64, "a port has 64 pins");
  static constexpr std::uint64_t bit = std::uint64_t{1} << Pin;
};

namespace detail {
template <unsigned Pin, unsigned... More>
constexpr std::uint64_t gather() noexcept {
  if constexpr (sizeof...(More) > 0) {
    return pin<Pin>::bit | gather<More...>();
  } else {
    return pin<Pin>::bit;
  }
}
}  // namespace detail

// The register mask that selects the given pins.
template <unsigned... Pins>
constexpr std::uint64_t mask() noexcept {
  static_assert(sizeof...(Pins) <= 64, "more pins than a port has");
  if constexpr (sizeof...(Pins) > 0) {
    return detail::gather<Pins...>();
  } else {
    return 0;
  }
}

}  // namespace gpio
