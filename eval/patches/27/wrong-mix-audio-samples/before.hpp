#pragma once

#include <cstdint>

namespace audio {

using sample = std::int16_t;

constexpr sample clip(std::int64_t v) noexcept {
    return static_cast<sample>(v > 32767 ? 32767 : v < -32768 ? -32768 : v);
}

template <class Voice>
constexpr sample level(const Voice& v) noexcept {
    return static_cast<sample>(v);
}

constexpr sample mix(sample bus) noexcept { return bus; }

// Adds the voices to the bus without wrapping round.
template <class Voice, class... Rest>
constexpr sample mix(sample bus, const Voice& voice, const Rest&... rest) noexcept {
    return audio::mix(clip(std::int64_t{bus} + audio::level(voice)), rest...);
}

} // namespace audio
