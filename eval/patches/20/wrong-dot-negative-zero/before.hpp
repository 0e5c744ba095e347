#pragma once
#include <cstddef>
namespace linalg {
// The dot product of the first N elements.
template <std::size_t N, class T>
constexpr T dot(const T* a, const T* b) {
    static_assert(N > 0, "dot needs an element");
    if constexpr (N == 1) return a[0] * b[0];
    else return linalg::dot<N - 1>(a, b) + a[N - 1] * b[N - 1];
}
}
