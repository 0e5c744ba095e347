#pragma once
#include <cstddef>

namespace lexi {
// Lexicographic order of two keys.
template <class T, std::size_t N>
constexpr bool less(const T (&a)[N], const T (&b)[N]) {
    for (std::size_t i = 0; i < N; ++i) {
        if (!(a[i] == b[i])) return static_cast<bool>(a[i] < b[i]);
    }
    return false;
}
}  // namespace lexi
