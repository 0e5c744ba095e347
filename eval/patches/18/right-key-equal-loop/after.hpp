#pragma once
#include <cstddef>

namespace keys {

template <std::size_t N>
struct key {
    unsigned char bytes[N];
};

// Lexicographic order: -1, 0 or 1.
template <std::size_t N>
constexpr int compare(const key<N>& a, const key<N>& b) noexcept
{
    for (std::size_t i = 0; i != N; ++i)
        if (a.bytes[i] != b.bytes[i]) return a.bytes[i] < b.bytes[i] ? -1 : 1;
    return 0;
}

} // namespace keys
