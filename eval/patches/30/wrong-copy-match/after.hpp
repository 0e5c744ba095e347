#pragma once

#include <cstddef>

namespace lz {

using byte = unsigned char;

template <std::size_t N>
inline void copy_bytes(byte* to, const byte* from) noexcept {
#if __has_builtin(__builtin_memmove)
    if constexpr (N != 0) __builtin_memmove(to, from, N);
#else
    for (std::size_t i = 0; i != N; ++i) to[i] = from[i];
#endif
}

// Appends Length bytes that start `distance` bytes back, and returns the new end.
template <std::size_t Length>
inline byte* copy_match(byte* out, std::size_t distance) noexcept {
    copy_bytes<Length>(out, out - distance);
    return out + Length;
}

}  // namespace lz
