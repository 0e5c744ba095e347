#pragma once
#include <cstddef>
#include <utility>

namespace vecmath {
namespace detail {
template <std::size_t N, class T, std::size_t... Is>
constexpr void divide_each(T (&v)[N], const T& k, std::index_sequence<Is...>) {
    (static_cast<void>(v[Is] /= k), ...);
}
}  // namespace detail

// Divides every component by k, unrolled.
template <class T, std::size_t N>
constexpr void divide(T (&v)[N], const T& k) {
    detail::divide_each(v, k, std::make_index_sequence<N>{});
}
}  // namespace vecmath
