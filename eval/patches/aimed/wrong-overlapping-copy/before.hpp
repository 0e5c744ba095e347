#pragma once

#include <cstddef>

namespace lz {

using byte = unsigned char;

// Appends a match of Length bytes, read from earlier output; returns the new end.
template <std::size_t Length>
constexpr byte* copy_match(byte* out, const byte* from)
{
    if constexpr (Length == 0) {
        return out;
    } else {
        *out = *from;
        return copy_match<Length - 1>(out + 1, from + 1);
    }
}

} // namespace lz
