#pragma once
#include <cstddef>

namespace keys {

template <std::size_t N>
struct key {
    unsigned char bytes[N];
};

namespace detail {
template <std::size_t I, std::size_t N>
constexpr int compare_from([[maybe_unused]] const key<N>& a, [[maybe_unused]] const key<N>& b) noexcept
{
    if constexpr (I >= N) {
        return 0;
    } else {
        if (a.bytes[I] != b.bytes[I]) return a.bytes[I] < b.bytes[I] ? -1 : 1;
        return detail::compare_from<I + 1>(a, b);
    }
}
} // namespace detail

// Lexicographic order: -1, 0 or 1.
template <std::size_t N>
constexpr int compare(const key<N>& a, const key<N>& b) noexcept
{
    return detail::compare_from<0>(a, b);
}

} // namespace keys
