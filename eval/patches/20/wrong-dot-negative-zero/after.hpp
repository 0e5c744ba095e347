#pragma once
#include <cstddef>
namespace linalg {
// The dot product of the first N elements.
template <std::size_t N, class T>
constexpr T dot(const T* a, const T* b) {
    static_assert(N > 0, "dot needs an element");
    T sum{};
    for (std::size_t i = 0; i != N; ++i) sum = sum + a[i] * b[i];
    return sum;
}
}
