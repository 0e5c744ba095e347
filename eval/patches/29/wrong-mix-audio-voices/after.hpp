#pragma once
#include <cstdint>

namespace mixer {
using sample = std::int16_t;

constexpr sample clip(long v) noexcept {
  return static_cast<sample>(v > 32767 ? 32767 : v < -32768 ? -32768 : v);
}

// Adds the voices onto a bus with saturation.
constexpr sample mix(sample bus) noexcept { return bus; }

template <class... Rest>
constexpr sample mix(sample bus, sample voice, Rest... rest) noexcept {
  const sample voices[] = {voice, static_cast<sample>(rest)...};
  long total = bus;
  for (sample v : voices) total += v;
  return clip(total);
}

constexpr sample attenuate(sample s, int halvings) noexcept {
  return static_cast<sample>(s / (1 << halvings));
}
}  // namespace mixer
