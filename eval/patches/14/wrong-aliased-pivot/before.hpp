#pragma once
#include <cstddef>
#include <utility>

namespace linalg {

template <class T, std::size_t N>
struct row { T at[N]; };

namespace detail {
template <std::size_t I, class T, std::size_t N>
constexpr void divide_from(row<T, N>& r, T by) {
    if constexpr (I < N) {
        r.at[I] /= by;
        divide_from<I + 1>(r, by);
    }
}
}  // namespace detail

// Divides every element of the row.
template <class T, std::size_t N>
constexpr void divide(row<T, N>& r, const T& by) {
    detail::divide_from<0>(r, by);
}

}  // namespace linalg
