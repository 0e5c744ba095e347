#pragma once

namespace mixer {

// Divides the level of every channel by the reference level.
template <class Level, class... Channels>
constexpr void normalise([[maybe_unused]] const Level& reference, Channels&... channels) {
    (static_cast<void>(channels /= reference), ...);
}

}  // namespace mixer
