#pragma once
#include <cstddef>

namespace optics {
// The transmission of a train of elements: the product of their factors.
constexpr double transmission() noexcept { return 1.0; }

template <class T, class... Rest>
constexpr double transmission(T factor, Rest... rest) noexcept {
  return static_cast<double>(factor) * optics::transmission(rest...);
}

template <class... Factors>
constexpr double output_power(double watts, Factors... factors) noexcept {
  return watts * optics::transmission(factors...);
}

template <class... Factors>
constexpr bool is_opaque(Factors... factors) noexcept {
  return optics::transmission(factors...) == 0.0;
}
}  // namespace optics
