#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace stencil {

template <std::size_t I>
using Tap = std::integral_constant<std::size_t, I>;

namespace detail {
template <std::size_t I, class Body>
constexpr void visit_tap(Body& body) {
  static_cast<void>(body(Tap<I>{}));
}
}  // namespace detail

// Calls body(Tap<0>{}) ... body(Tap<Width - 1>{}), in that order.
template <std::size_t Width, class Body>
constexpr void for_each_tap(Body&& body) {
  if constexpr (Width > 0) {
    stencil::for_each_tap<Width - 1>(body);
    detail::visit_tap<Width - 1>(body);
  }
}

template <std::size_t Width>
constexpr long convolve(const int (&weights)[Width], const int* pixels) {
  long sum = 0;
  stencil::for_each_tap<Width>([&](std::size_t i) { sum += static_cast<long>(weights[i]) * pixels[i]; });
  return sum;
}

}  // namespace stencil
