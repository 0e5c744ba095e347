#pragma once

namespace mixer {

// Divides the level of every channel by the reference level.
template <class Level>
constexpr void normalise(Level) {}

template <class Level, class Channel, class... Rest>
constexpr void normalise(Level reference, Channel& channel, Rest&... rest) {
    channel /= reference;
    mixer::normalise(reference, rest...);
}

}  // namespace mixer
