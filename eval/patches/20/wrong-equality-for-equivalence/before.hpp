#pragma once
#include <cstddef>
#include <utility>
namespace sortkey {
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
}
// Lexicographic order, unrolled.
template <class T, std::size_t N>
constexpr bool key_less(const T (&a)[N], const T (&b)[N]) {
    return detail::less_from<0>(a, b);
}
}
