#pragma once
#include <cstddef>
#include <utility>

namespace vecmath {
namespace detail {
template <std::size_t I, std::size_t N, class T>
constexpr void divide_from(T (&v)[N], T k) {
    if constexpr (I < N) {
        v[I] /= k;
        detail::divide_from<I + 1>(v, k);
    }
}
}  // namespace detail

// Divides every component by k, unrolled.
template <class T, std::size_t N>
constexpr void divide(T (&v)[N], const T& k) {
    detail::divide_from<0>(v, k);
}
}  // namespace vecmath
