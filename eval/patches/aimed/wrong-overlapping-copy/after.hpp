#pragma once

#include <cstddef>

namespace lz {

using byte = unsigned char;

// Appends a match of Length bytes, read from earlier output; returns the new end.
template <std::size_t Length>
constexpr byte* copy_match(byte* out, const byte* from)
{
    if constexpr (Length != 0)
        __builtin_memmove(out, from, Length);
    return out + Length;
}

} // namespace lz
