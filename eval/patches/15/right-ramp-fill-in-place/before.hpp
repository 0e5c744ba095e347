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
    if constexpr (N > 1) {
      const std::array<phase, N - 1> head = ramp<N - 1>(start, step);
      for (std::size_t i = 0; i < N - 1; ++i) out[i] = head[i];
    }
    out[N - 1] = start + step * static_cast<phase>(N - 1);
  }
  return out;
}

}  // namespace synth
