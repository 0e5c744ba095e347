#pragma once
#include <array>
#include <cstddef>
#include <cstdint>

namespace synth {

using phase = std::uint32_t;  // wraps once per cycle

// The phases of N consecutive samples.
template <std::size_t N>
[[nodiscard]] constexpr std::array<phase, N> ramp([[maybe_unused]] phase start,
                                                  [[maybe_unused]] phase step) noexcept {
  std::array<phase, N> out{};
  if constexpr (N > 0) {
    for (phase& sample : out) {
      sample = start;
      start += step;
    }
  }
  return out;
}

}  // namespace synth
