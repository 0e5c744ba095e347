#pragma once
#include <cstddef>

namespace lexi {
namespace detail {
template <std::size_t I, class T, std::size_t N>
constexpr bool less_from(const T (&a)[N], const T (&b)[N]) {
    if constexpr (I == N) {
        return false;
    } else {
        if (a[I] < b[I]) return true;
        if (b[I] < a[I]) return false;
        return detail::less_from<I + 1>(a, b);
    }
}
}  // namespace detail

// Lexicographic order of two keys.
template <class T, std::size_t N>
constexpr bool less(const T (&a)[N], const T (&b)[N]) {
    return detail::less_from<0>(a, b);
}
}  // namespace lexi
