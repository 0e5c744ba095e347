#pragma once
#include <cstddef>
#include <utility>

namespace linalg {

template <class T, std::size_t N>
struct row { T at[N]; };

// Divides every element of the row.
template <class T, std::size_t N>
constexpr void divide(row<T, N>& r, const T& by) {
    for (std::size_t i = 0; i < N; ++i) r.at[i] /= by;
}

}  // namespace linalg
