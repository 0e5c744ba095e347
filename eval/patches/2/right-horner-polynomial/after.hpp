// approx: polynomial kernels for window and oscillator approximations.
#pragma once
#include <cstddef>
#include <type_traits>

namespace approx {

// Evaluates a polynomial at x. The highest power's coefficient comes first.
template <class T, class Lead, class... Cs>
constexpr T polyval(T x, Lead lead, Cs... cs) {
  static_assert(std::is_floating_point<T>::value, "x must be floating point");
  const T c[] = {static_cast<T>(lead), static_cast<T>(cs)...};
  T acc = c[0];
  for (std::size_t i = 1; i != 1 + sizeof...(Cs); ++i) acc = acc * x + c[i];
  return acc;
}

}  // namespace approx
