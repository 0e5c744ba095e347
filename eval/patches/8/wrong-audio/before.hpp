#pragma once
#include <cstddef>

namespace audio {

// Bytes for a pool of buffers, each padded to a whole number of frames.
template <std::size_t FrameBytes, std::size_t... Sizes>
struct pool_bytes {
    static constexpr std::size_t value = 0;
};

template <std::size_t FrameBytes, std::size_t Size, std::size_t... Rest>
struct pool_bytes<FrameBytes, Size, Rest...> {
    static constexpr std::size_t value =
        (Size + FrameBytes - 1) / FrameBytes * FrameBytes + pool_bytes<FrameBytes, Rest...>::value;
};

} // namespace audio
