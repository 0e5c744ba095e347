#pragma once

#include <cstddef>

namespace lz {

using byte = unsigned char;

template <std::size_t N>
inline void copy_bytes(byte* to, const byte* from) noexcept {
    if constexpr (N != 0) {
        *to = *from;
        copy_bytes<N - 1>(to + 1, from + 1);
    }
}

// Appends Length bytes that start `distance` bytes back, and returns the new end.
template <std::size_t Length>
inline byte* copy_match(byte* out, std::size_t distance) noexcept {
    copy_bytes<Length>(out, out - distance);
    return out + Length;
}

}  // namespace lz
