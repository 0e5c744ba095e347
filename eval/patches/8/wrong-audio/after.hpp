#pragma once
#include <cstddef>

namespace audio {

// Bytes for a pool of buffers, each padded to a whole number of frames.
template <std::size_t FrameBytes, std::size_t... Sizes>
struct pool_bytes {
    static constexpr std::size_t value =
        (std::size_t{0} + ... + ((Sizes + FrameBytes - 1) & ~(FrameBytes - 1)));
};

} // namespace audio
