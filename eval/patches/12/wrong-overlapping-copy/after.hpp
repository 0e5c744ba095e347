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
        __builtin_memmove(out, out - distance, Length);
        return out + Length;
    }
}

} // namespace lz
