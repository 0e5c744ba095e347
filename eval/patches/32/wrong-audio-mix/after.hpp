#pragma once
#include <cstdint>

namespace audio {

constexpr std::int16_t clip(std::int64_t v) noexcept {
    return static_cast<std::int16_t>(v > 32767 ? 32767 : v < -32768 ? -32768 : v);
}

// Adds one frame's channels to the bus, each with its gain in 256ths.
template <int Gain, int... Gains>
constexpr std::int16_t mix(const std::int16_t* frame, std::int16_t bus = 0) noexcept {
    const int gains[] = {Gain, Gains...};
    std::int64_t sum = bus;
    for (int gain : gains) sum += std::int64_t{*frame++} * gain / 256;
    return clip(sum);
}

}  // namespace audio
