#pragma once
#include <cstddef>

namespace grid {
template <class T, std::size_t N>
struct row {
  T cell[N];
};

// The scalar at the bottom of a nest of rows.
template <class T> struct scalar_of { using type = T; };
template <class T, std::size_t N> struct scalar_of<row<T, N>> : scalar_of<T> {};

// nest<T, 2, 3>::type is row<row<T, 3>, 2>.
template <class T, std::size_t... Dims>
struct nest {
  using type = T;
};

template <class T, std::size_t D, std::size_t... Rest>
struct nest<T, D, Rest...> {
  using type = row<typename nest<T, Rest...>::type, D>;
};

template <class T, std::size_t... Dims>
using nest_t = typename nest<T, Dims...>::type;
}  // namespace grid
