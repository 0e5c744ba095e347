#pragma once
#include <cstddef>

namespace addrbits {

// Address lines needed for N cells: the base 2 logarithm, rounded up.
template <std::size_t N>
inline constexpr int lines_for = 32 - __builtin_clz(static_cast<unsigned>(N - 1));

template <> inline constexpr int lines_for<1> = 0;
template <> inline constexpr int lines_for<0> = 0;

} // namespace addrbits
