#pragma once
#include <cstddef>

namespace addrbits {

// Address lines needed for N cells: the base 2 logarithm, rounded up.
template <std::size_t N>
inline constexpr int lines_for = 1 + lines_for<N / 2 + N % 2>;

template <> inline constexpr int lines_for<1> = 0;
template <> inline constexpr int lines_for<0> = 0;

} // namespace addrbits
