#pragma once
#include <cstddef>
#include <utility>
namespace sortkey {
// Lexicographic order.
template <class T, std::size_t N>
constexpr bool key_less(const T (&a)[N], const T (&b)[N]) {
    for (std::size_t i = 0; i != N; ++i) {
        if (a[i] < b[i]) return true;
        if (!(a[i] == b[i])) return false;
    }
    return false;
}
}
