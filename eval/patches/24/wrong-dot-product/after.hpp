#pragma once
#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace linalg {

namespace detail {
template <std::size_t I, class T, std::size_t N>
constexpr T dot_from(const std::array<T, N>& a, const std::array<T, N>& b) {
    T sum{};
    for (std::size_t i = I; i != N; ++i) {
        const T term = a[i] * b[i];
        sum = term + sum;
    }
    return sum;
}
}  // namespace detail

template <class T, std::size_t N>
constexpr T dot(const std::array<T, N>& a, const std::array<T, N>& b) {
    return detail::dot_from<0>(a, b);
}

}  // namespace linalg
