// smalllu: pieces of a fully unrolled LU factorisation.
#pragma once
#include <cstddef>

namespace smalllu {

template <class T>
struct Pivot {
  std::size_t row;
  T magnitude;
};

template <class T>
constexpr T magnitude(T v) {
  return v < T(0) ? -v : v;
}

// Partial pivoting: the entry of a column with the largest magnitude.
template <class T, class... Rest>
constexpr Pivot<T> find_pivot(T first, Rest... rest) {
  const T m[] = {smalllu::magnitude(first), smalllu::magnitude<T>(rest)...};
  std::size_t best = sizeof...(Rest);
  for (std::size_t row = best; row-- != 0;)
    if (m[best] < m[row]) best = row;
  return Pivot<T>{best, m[best]};
}

}  // namespace smalllu
