#pragma once
#include <cstddef>

namespace lz {

using byte = unsigned char;

// Appends a match of Length bytes that starts `distance` bytes back; returns the new end.

template <std::size_t Length>
inline byte* emit_match(byte* out, std::size_t distance) {
    if constexpr (Length == 0) {
        return out;
    } else {
        *out = *(out - distance);
        return emit_match<Length - 1>(out + 1, distance);
    }
}

} // namespace lz
